// What a key press costs the main thread with all candidates showing, beside the last release.
import { readFileSync } from "node:fs";
import { KEYS, percentile, printRow, withSites } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const ROUNDS = 30;
/** Long enough for a press to be painted and stored. */
const SETTLE_MS = 60;
const PUZZLE = readFileSync("tests/fixtures/test_load.txt", "utf8").replace(/\s/g, "");
const METRICS = ["TaskDuration", "ScriptDuration", "RecalcStyleDuration", "LayoutDuration"];

/**
 * Opens the puzzle with its candidates, and gives a function that times a round of keys in it.
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<() => Promise<number[][]>>} For each key, the milliseconds of each metric.
 */
async function prepare(page, url) {
  await page.goto(`${url}#/sudoku/v1/${PUZZLE}`);
  await page.click("[role=gridcell][aria-readonly]");
  await page.keyboard.press("f");
  await page.waitForTimeout(2000);
  const session = await page.context().newCDPSession(page);
  // Processor time, which other work on the machine disturbs least.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return METRICS.map((kind) => 1000 * (metrics.find(({ name }) => name === kind)?.value ?? NaN));
  };
  let rounds = 0;
  return async () => {
    // A round goes down and right, so a fresh start keeps it off the edges.
    if (rounds++ % 4 === 0) for (const key of ["Home", "PageUp"]) await page.keyboard.press(key);
    await page.waitForTimeout(SETTLE_MS);
    const presses = [];
    for (const key of KEYS) {
      const before = await spent();
      await page.keyboard.press(key);
      await page.waitForTimeout(SETTLE_MS);
      presses.push((await spent()).map((after, kind) => after - before[kind]));
    }
    return presses;
  };
}

/**
 * @param {number[][]} presses
 * @returns {number[]} The median and the 95th percentile of all tasks, then the mean of each part.
 */
function summarise(presses) {
  const [all, ...parts] = METRICS.map((_, kind) => presses.map((press) => press[kind]));
  const means = parts.map((times) => times.reduce((sum, ms) => sum + ms) / times.length);
  return [percentile(all, 50), percentile(all, 95), ...means];
}

await withSites(async ({ parlour, lastRelease, newPage }) => {
  const earlier = await lastRelease();
  if (!earlier) return console.log("Skipped: the last release cannot be had.");
  const timers = [await prepare(await newPage(), earlier), await prepare(await newPage(), parlour)];
  /** @type {number[][][]} */
  const presses = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, timeRound] of timers.entries()) presses[side].push(...(await timeRound()));
  }
  const [before, now] = presses.map(summarise);
  printRow("A key press, in ms", "median", "95th", "mean script", "mean style", "mean layout");
  printRow("the last release", ...before.map((ms) => ms.toFixed(2)));
  printRow("this build", ...now.map((ms) => ms.toFixed(2)));
  printRow("ratio", ...now.map((ms, kind) => (ms / before[kind]).toFixed(2)));
});
