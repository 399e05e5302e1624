// A worker's script: loads the engine's WebAssembly.
importScripts("worker.js");

// Only a thrown error reaches the page; a broken promise would leave it waiting.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
