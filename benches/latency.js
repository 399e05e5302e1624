// How quickly the page answers with the processor slowed four times.
import { readFileSync, writeFileSync } from "node:fs";
import { KEYS, percentile, printRow, withSites } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const FRAME_MS = 1000 / 60;
const PRESSES = 240;
const ORDINARY = readFileSync("tests/fixtures/test_load.txt", "utf8").replace(/\s/g, "");
/** The puzzle of the hardest lesson. */
const HARD = readFileSync("src/rules/sudoku/course/puzzles.txt", "utf8").match(/^# Nested.*\n(\S{81})/m)?.[1];

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Page} page */
async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Performance.enable");
  return session;
}

/**
 * For each key press, the milliseconds of script, and of all main-thread tasks until the page is
 * idle again: script, style, layout and paint.
 * @param {Page} page
 * @returns {Promise<{ script: number[], all: number[] }>}
 */
async function timePresses(page) {
  const session = await slowDown(page);
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return ["ScriptDuration", "TaskDuration"].map((kind) => metrics.find(({ name }) => name === kind)?.value ?? NaN);
  };
  const [script, all] = /** @type {number[][]} */ ([[], []]);
  for (let press = 0; press < PRESSES; press++) {
    const before = await spent();
    await page.keyboard.press(KEYS[press % KEYS.length]);
    await sleep(120);
    const after = await spent();
    [script, all].forEach((times, kind) => times.push(1000 * (after[kind] - before[kind])));
  }
  await page.close();
  return { script, all };
}

/**
 * Prints the tasks over 50 ms during each kind of work.
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function printLongTasks(page) {
  const file = "target/many-puzzles.txt";
  writeFileSync(file, `${HARD}\n`.repeat(50_000));
  await slowDown(page);
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    const observer = new PerformanceObserver((list) => durations.push(...list.getEntries().map((t) => t.duration)));
    observer.observe({ type: "longtask" });
    return durations;
  });
  /** @type {(name: string, work: () => Promise<void>) => Promise<void>} */
  const during = async (name, work) => {
    await work();
    await sleep(2500);
    console.log(`${name}: ${(await tasks.evaluate((all) => all.splice(0))).map(Math.round).join(", ") || "none"}`);
  };
  /** @param {string} key */
  const press = (key) => () => page.keyboard.press(key);
  console.log("\nTasks over 50 ms");
  await during("reading 50,000 puzzles, and showing them", () => page.getByLabel("Load puzzle").setInputFiles(file));
  await during("rating the first", () => sleep(0));
  await during("finding a hint", press("h"));
  await during("drawing it", press("h"));
  await during("dealing a new puzzle", press("Shift+N"));
}

await withSites(async ({ parlour, bareBoard, newPage }) => {
  /** @type {(url: string, keys?: string[]) => Promise<Page>} */
  const open = async (url, keys = []) => {
    const page = await newPage();
    await page.goto(url);
    await page.click("[role=gridcell]");
    for (const key of keys) await page.keyboard.press(key);
    await sleep(3000);
    return page;
  };
  const runs = {
    "bare Leptos board": await timePresses(await open(await bareBoard())),
    "a puzzle, all candidates": await timePresses(await open(`${parlour}#/sudoku/v1/${ORDINARY}`, ["f"])),
    "a blank board, 729 marks": await timePresses(await open(parlour, ["f"])),
  };
  printRow("Key presses, in ms", "script: 95th", "all: median", "95th", "% in a frame", "× bare board");
  const peer = percentile(runs["bare Leptos board"].all, 50);
  for (const [name, { script, all }] of Object.entries(runs)) {
    const [median, share] = [percentile(all, 50), (100 * all.filter((ms) => ms <= FRAME_MS).length) / all.length];
    printRow(name, percentile(script, 95), median, percentile(all, 95), share, median / peer);
  }
  await printLongTasks(await open(parlour));
});
