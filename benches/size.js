// The gzipped bytes that are fetched before a board shows, beside a bare Leptos board.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { RELEASE, printRow, withSites } from "./support.js";

/**
 * @param {import("./support.js").Page} page
 * @param {string} url
 * @returns {Promise<number>}
 */
async function fetched(page, url) {
  await page.goto(url);
  await page.waitForSelector("[role=grid], [role=status]");
  const bytes = await page.evaluate(() => {
    const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    return entries.reduce((sum, entry) => sum + /** @type {PerformanceResourceTiming} */ (entry).encodedBodySize, 0);
  });
  await page.close();
  return bytes;
}

await withSites(async ({ parlour, bare, newPage }) => {
  const peer = await fetched(await newPage(), bare);
  printRow("Before the first board", "bytes", "× bare board");
  printRow("bare Leptos board", peer, "1.0");
  for (const route of ["sudoku", "mastermind"]) {
    const bytes = await fetched(await newPage(), `${parlour}#/${route}`);
    printRow(route, bytes, bytes / peer);
  }
  printRow("the engine, later", gzipSync(readFileSync(`dist/${RELEASE}/worker_bg.wasm`)).length);
});
