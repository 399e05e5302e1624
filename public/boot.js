// Loads the page's WebAssembly.
import init from "./app.js";

await init();
