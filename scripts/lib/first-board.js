// The size of what a first visit needs, for the test of the budget and for scripts/bench.
import { gzipSync } from "node:zlib";

/** In gzipped bytes. */
export const BUDGET = 710_000;

/**
 * The gzipped bytes that are fetched until a game shows. Workers are held back, so that a page
 * which waits for one never shows it.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} [ready] A selector for what shows then.
 * @returns {Promise<number>}
 */
export async function firstBoardBytes(page, url, ready = "[role=status]") {
  /** @type {string[]} */
  const fetched = [];
  await page.route("**/workers-*/**", () => {});
  page.on("response", (response) => fetched.push(response.url()));
  await page.goto(url);
  await page.waitForSelector(ready, { state: "attached" });
  const bodies = await Promise.all(fetched.map(async (file) => (await fetch(file)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
