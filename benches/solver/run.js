// Times Parlour's solver beside the `sudoku` crate, both in wasm, and natively, counting to two solutions.
// Usage: PARLOUR_CORPUS=FOLDER node benches/solver/run.js
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SETS = ["17-clue", "top1465", "hardest-1106", "hardest-11plus"];
const TARGET = "wasm32-unknown-unknown";
const ROUNDS = 9;
/** Puzzles timed at once: few enough that some round of each batch runs undisturbed. */
const BATCH = 25;

/**
 * @typedef {(start: number, end: number) => number} Solver
 * @typedef {{ push: (byte: number) => void, parlour: Solver, peer: Solver }} Bench
 */

const here = fileURLToPath(new URL(".", import.meta.url));
const corpus = process.env.PARLOUR_CORPUS;
if (!corpus) {
  console.error("Set PARLOUR_CORPUS to the folder that holds speed/.");
  process.exit(1);
}

for (const part of [["--lib", "--target", TARGET], ["--bins"]]) {
  const build = ["build", "--quiet", "--locked", "--release", "--target-dir", "target", ...part];
  execFileSync("cargo", build, { cwd: here, stdio: "inherit" });
}
const wasm = readFileSync(join(here, "target", TARGET, "release", "solver_bench.wasm"));
const { instance } = await WebAssembly.instantiate(wasm);
const bench = /** @type {Bench} */ (instance.exports);
let loaded = 0;

/**
 * Hands a file's puzzles to the module, and returns their range.
 * @param {string} path
 */
function load(path) {
  const start = loaded;
  for (const [puzzle] of readFileSync(path, "utf8").matchAll(/^[.\d]{81}/gm)) {
    for (const byte of Buffer.from(`${puzzle}\n`)) bench.push(byte);
    loaded += 1;
  }
  return { start, end: loaded };
}

/**
 * @param {Solver} solver
 * @param {number} start
 * @param {number} end
 */
function time(solver, start, end) {
  const before = performance.now();
  const solutions = solver(start, end);
  return { milliseconds: performance.now() - before, solutions };
}

/**
 * Microseconds a puzzle for each solver. They take turns, batch by batch, and each batch counts
 * at its fastest. A batch comes round again only after all others, so that the processor cannot
 * learn its branches.
 * @param {Solver[]} solvers
 * @param {{ start: number, end: number }} range
 */
function race(solvers, { start, end }) {
  const batches = Math.ceil((end - start) / BATCH);
  const best = solvers.map(() => new Float64Array(batches).fill(Infinity));
  for (let round = 0; round < ROUNDS; round++) {
    for (let batch = 0; batch < batches; batch++) {
      const from = start + batch * BATCH;
      const to = Math.min(from + BATCH, end);
      solvers.forEach((solver, index) => {
        const { milliseconds, solutions } = time(solver, from, to);
        if (solutions !== to - from) throw new Error(`Solver ${index} miscounted.`);
        best[index][batch] = Math.min(best[index][batch], milliseconds);
      });
    }
  }
  return best.map((times) => (1000 * times.reduce((sum, each) => sum + each)) / (end - start));
}

/** @param {string[]} cells */
function printRow([name, ...figures]) {
  console.log(name.padEnd(16) + figures.map((figure) => figure.padStart(14)).join(""));
}

printRow(["µs a puzzle", "Parlour", "sudoku 0.8", "times as fast", "native", "× wasm time"]);
for (const set of SETS) {
  const file = join(corpus, "speed", `${set}.txt`);
  const [ours, peer] = race([bench.parlour, bench.peer], load(file));
  const native = Number(execFileSync(join(here, "target/release/solver-bench"), [file, `${BATCH}`, `${ROUNDS}`]));
  printRow([set, ...[ours, peer, peer / ours, native, native / ours].map((figure) => figure.toFixed(2))]);
}

const hostile = load(join(here, "../../tests/fixtures/hostile-grids.txt"));
let slowest = 0;
for (let grid = hostile.start; grid < hostile.end; grid++) {
  const runs = Array.from({ length: 3 }, () => time(bench.parlour, grid, grid + 1).milliseconds);
  slowest = Math.max(slowest, Math.min(...runs));
}
console.log(`Slowest of ${hostile.end - hostile.start} hostile grids: ${slowest.toFixed(1)} ms`);
