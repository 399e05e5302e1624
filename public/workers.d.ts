/** From worker.js, which wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

/** From scripts/build. */
declare const RELEASE: { id: string; files: string[] };
