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
 * Makes as many moves, on a new board after each hundred, so that no log grows long.
 * @param {Page} page
 * @param {number} count
 */
async function moveInShortGames(page, count) {
  for (let made = 0; made < count; made += 100) {
    await page.evaluate(move, 100);
    await page.getByRole("button", { name: "Blank board" }).click();
    await page.getByRole("button", { name: "Replace" }).click();
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.click("[role=gridcell]");
  }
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
  return [Math.round(1000 * cost), ...(await memoryOf(page))];
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>}
 */
async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => {
    /** @type {WebAssembly.Memory[]} */
    const memories = Object(window).memories;
    return memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  });
  return [wasm >> 10, usedSize >> 10, nodes, jsEventListeners];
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
  await moveInShortGames(page, 10_000);
  printRow("and 10,000 moves in 100 games", ...(await measure(page)));
  await page.evaluate(move, 10_000);
  const last = await measure(page);
  printRow("and 10,000 in one, with its log", ...last);
  printRow("× the start", ...last.map((figure, index) => (figure / first[index]).toFixed(2)));

  const idle = await newPage();
  await idle.addInitScript(watchMemories);
  await idle.clock.install();
  await idle.goto(parlour);
  await idle.getByRole("button", { name: "New puzzle" }).click();
  await idle.getByRole("timer").waitFor();
  for (const [name, seconds] of Object.entries({ "a game left for a minute": 60, "and for an hour": 3600 })) {
    for (let second = 0; second < seconds; second += 10) await idle.clock.runFor(10_000);
    printRow(name, "", ...(await memoryOf(idle)));
  }
});
