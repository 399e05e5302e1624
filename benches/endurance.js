// The cost of a move, and the memory held, before and after a very long sitting.
import { percentile, printRow, withSites } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/** Runs in the page before it starts: keeps hold of each WebAssembly memory. */
function watchMemories() {
  const { instantiateStreaming } = WebAssembly;
  /** @type {unknown[]} */
  const memories = (Object(window).memories = []);
  Object(WebAssembly).instantiateStreaming = async (/** @type {Response} */ response, /** @type {any} */ imports) => {
    const made = await instantiateStreaming(response, imports);
    memories.push(made.instance.exports.memory);
    return made;
  };
}

/**
 * Runs in the page: enters digits, and gives the mean milliseconds of each 50.
 * @param {number} count
 */
async function move(count) {
  const times = [];
  for (let batch = 0; batch < count / 50; batch++) {
    const start = performance.now();
    for (let step = 0; step < 50; step++) {
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: `${1 + (step % 2)}`, bubbles: true }));
      await new Promise((resolve) => Object(window).scheduler.postTask(resolve));
    }
    times.push((performance.now() - start) / 50);
  }
  return times;
}

/**
 * Runs in the page: goes round the games, ending at Sudoku.
 * @param {number} count
 */
async function wander(count) {
  for (let step = 0; step < count; step++) {
    location.replace(`#/${["bulls-and-cows", "mastermind", "tic-tac-toe", "sudoku"][step % 4]}`);
    // Chromium ignores a page that changes its address more than 20 times a second.
    await new Promise((resolve) => setTimeout(resolve, 55));
  }
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>}
 */
async function measure(page) {
  await page.click("[role=gridcell]");
  const cost = percentile(await page.evaluate(move, 500), 50);
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => {
    /** @type {WebAssembly.Memory[]} */
    const memories = Object(window).memories;
    return memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  });
  return [Math.round(1000 * cost), wasm >> 10, usedSize >> 10, nodes, jsEventListeners];
}

await withSites(async ({ parlour, newPage }) => {
  const page = await newPage();
  await page.addInitScript(watchMemories);
  await page.goto(parlour);
  await page.waitForTimeout(3000);
  await page.evaluate(wander, 40);
  printRow("A long sitting", "µs a move", "wasm KiB", "JS heap KiB", "nodes", "listeners");
  const first = await measure(page);
  printRow("at the start", ...first);
  // These come first, as memory that the moves have used and freed would hide their growth.
  await page.evaluate(wander, 1000);
  printRow("after 1,000 route changes", ...(await measure(page)));
  await page.evaluate(move, 10_000);
  const last = await measure(page);
  printRow("and 10,000 moves", ...last);
  printRow("× the start", ...last.map((figure, index) => (figure / first[index]).toFixed(2)));
});
