// Runs a Rust test program that was built for wasm. It cannot print there, so a failure is a trap.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const main = /** @type {(count: number, values: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
