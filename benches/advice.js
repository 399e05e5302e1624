// Times the built worker on the guessing games, and prints its slowest jobs and its peak memory.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { WORKERS } from "./support.js";

/** @typedef {{ length: number, symbols: number, repeats: boolean, marks: boolean, allowed: number }} Game */
/** @typedef {{ guess: number[], marks: string[] }} Clue */

const BOARDS = [
  { length: 4, symbols: 6, repeats: true, allowed: 12 },
  { length: 4, symbols: 10, repeats: false, allowed: 6 },
  { length: 5, symbols: 8, repeats: true, allowed: 12 },
  { length: 6, symbols: 4, repeats: true, allowed: 12 },
  { length: 6, symbols: 7, repeats: false, allowed: 12 },
  { length: 6, symbols: 10, repeats: false, allowed: 12 },
  { length: 6, symbols: 10, repeats: true, allowed: 12 },
];
/** For each board and feedback. Every other round starts with careless guesses. */
const ROUNDS = 4;
const CARELESS = 3;

/**
 * Starts the worker in this thread, with the protocol of src/browser/worker.
 * @param {string} dist
 */
async function startWorker(dist) {
  /** @type {unknown[]} */
  let reply = [];
  /** @type {any} */
  const scope = globalThis;
  scope.postMessage = (/** @type {unknown[]} */ message) => (reply = message);
  const load = runInThisContext(`${readFileSync(join(dist, "engine.js"), "utf8")}; wasm_bindgen`);
  const { memory } = await load({ module_or_path: readFileSync(join(dist, "engine_bg.wasm")) });
  /** @type {(job: string, bytes: number[]) => Uint8Array} */
  const run = (job, bytes) => {
    scope.onmessage({ data: [0, job, Uint8Array.from(bytes)] });
    if (!(reply[1] instanceof Uint8Array)) throw new Error(`The worker could not run ${job}.`);
    return reply[1];
  };
  return { run, memory };
}

const ZERO = "0".charCodeAt(0);

/**
 * A `Position`, as postcard writes it.
 * @param {Game} game
 * @param {Clue[]} clues
 */
function encode(game, clues) {
  const written = clues.flatMap(({ guess, marks }) => {
    const answer = game.marks ? [0, game.length, ...marks.map((mark) => "+-.".indexOf(mark))] : [1, ...counts(marks)];
    return [game.length, ...guess.map((symbol) => ZERO + symbol), ...answer, 0];
  });
  return [1, game.length, game.symbols, +game.repeats, +!game.marks, clues.length, ...written, game.allowed, 0];
}

/**
 * The guess of an `Option<Advice>`.
 * @param {Uint8Array} output
 */
function decodeGuess(output) {
  return [...output.slice(2, 2 + output[1])].map((byte) => byte - ZERO);
}

/** @param {string[]} marks */
const counts = (marks) => [..."+-"].map((kind) => marks.filter((mark) => mark === kind).length);

/**
 * @param {number[]} secret
 * @param {number[]} guess
 */
function score(secret, guess) {
  const unmatched = secret.filter((symbol, place) => symbol !== guess[place]);
  return guess.map((symbol, place) => {
    if (symbol === secret[place]) return "+";
    if (!unmatched.includes(symbol)) return ".";
    unmatched.splice(unmatched.indexOf(symbol), 1);
    return "-";
  });
}

let seed = 1;

/**
 * A code, the same in every run.
 * @param {Game} game
 */
function draw({ length, symbols, repeats }) {
  /** @type {number[]} */
  const code = [];
  while (code.length < length) {
    seed = (seed * 48271) % 2147483647;
    const symbol = ((seed % symbols) + 1) % 10;
    if (repeats || !code.includes(symbol)) code.push(symbol);
  }
  return code;
}

/**
 * @param {Game} game
 * @param {Clue[]} clues
 */
function describe(game, clues) {
  const board = `${game.length} of ${game.symbols}, ${game.repeats ? "repeats" : "no repeats"}`;
  const history = clues.map(
    ({ guess, marks }) => `${guess.join("")} ${game.marks ? marks.join("") : `${counts(marks).join("A")}B`}`,
  );
  return `${board}, after ${history.join(", ") || "no guess"}`;
}

const worker = await startWorker(join("dist", WORKERS));
/** @type {Map<string, { ms: number, where: string }[]>} */
const timings = new Map();

/**
 * @param {string} job
 * @param {Game} game
 * @param {Clue[]} clues
 */
function time(job, game, clues) {
  const start = performance.now();
  const output = worker.run(job, encode(game, clues));
  const timing = { ms: performance.now() - start, where: describe(game, clues) };
  timings.set(job, [...(timings.get(job) ?? []), timing]);
  return output;
}

for (const game of BOARDS.flatMap((board) => [false, true].map((marks) => ({ ...board, marks })))) {
  for (let round = 0; round < ROUNDS; round++) {
    const secret = draw(game);
    /** @type {Clue[]} */
    const clues = [];
    while (!clues.at(-1)?.marks.every((mark) => mark === "+")) {
      time("survey", game, clues);
      time("deduce", game, clues);
      const advised = decodeGuess(time("advise", game, clues));
      const guess = round % 2 && clues.length < CARELESS ? draw(game) : advised;
      clues.push({ guess, marks: score(secret, guess) });
    }
    if (round === 1) time("review-round", game, clues);
  }
  // Nothing but cows leaves many symmetries, which are slow to apply.
  const guess = Array.from({ length: game.length }, (_, place) => (place % game.symbols) + 1);
  time("advise", game, [{ guess, marks: score([...guess.slice(1), guess[0]], guess) }]);
}

for (const [job, runs] of timings) {
  const { ms, where } = runs.reduce((one, other) => (other.ms > one.ms ? other : one));
  console.log(`${job}: slowest of ${runs.length}, ${ms.toFixed(0)} ms (${where})`);
}
console.log(`peak memory: ${(worker.memory.buffer.byteLength / 2 ** 20).toFixed(0)} MiB`);
