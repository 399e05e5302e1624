// A worker's script: loads the engine's WebAssembly.
importScripts("worker.js");

fetch("worker_bg.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => wasm_bindgen({ module_or_path: bytes }))
  // Only a thrown error reaches the page; a broken promise would leave it waiting.
  .catch(reportError);
