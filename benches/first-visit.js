// How soon a first visit on slow 4G has a board, and then a hint, beside the last release.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { lastRelease } from "../scripts/lib/last-release.js";
import { serve } from "../scripts/lib/static-server.js";
import { percentile, printRow, withSites } from "./support.js";

const VISITS = 3;
/** Lighthouse's slow 4G. */
const [BYTES_A_MS, ROUND_TRIP_MS] = [200, 150];
const PACKET = 4000;
const PUZZLE = readFileSync("tests/fixtures/test_load.txt", "utf8").replace(/\s/g, "");

/**
 * Serves a folder over one slow line. The browser's own throttling would leave out the workers.
 * @param {string} folder
 */
function serveSlowly(folder) {
  const packed = new Map();
  let freeAt = 0;
  /** @type {import("express").RequestHandler} */
  const first = async (request, response, next) => {
    const file = join(folder, request.path.replace(/\/$/, "/index.html"));
    if (!existsSync(file)) return next();
    if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(file)));
    await sleep(ROUND_TRIP_MS);
    if (request.get("if-none-match")) return void response.sendStatus(304);
    const body = packed.get(file);
    response.type(extname(file)).set({ "content-encoding": "gzip", "cache-control": "max-age=600", etag: '"1"' });
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      freeAt = Math.max(freeAt, performance.now() - PACKET / BYTES_A_MS) + packet.length / BYTES_A_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  };
  return serve(folder, { first });
}

/**
 * Follows a link to a puzzle, and presses Hint as soon as it shows.
 * @param {import("./support.js").Page} page
 * @param {string} url
 * @returns {Promise<number[]>} The milliseconds until the board, and until the hint.
 */
async function visit(page, url) {
  const start = performance.now();
  await page.goto(`${url}#/sudoku/v1/${PUZZLE}`, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("[aria-readonly=true]"));
  const board = performance.now() - start;
  await page.getByRole("button", { name: "Hint" }).click();
  await page.waitForFunction(() => document.body.textContent?.includes("Where to look"));
  const hint = performance.now() - start;
  await page.context().close();
  return [board, hint];
}

await withSites(async ({ newPage }) => {
  printRow("A first visit, median ms", "a board", "a hint");
  for (const [name, folder] of Object.entries({ "the last release": lastRelease(), "this build": "dist" })) {
    if (!folder) continue;
    const host = await serveSlowly(folder);
    /** @type {number[][]} */
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(await newPage({ serviceWorkers: "allow" }), host.url));
    const median = (/** @type {number} */ moment) =>
      percentile(
        visits.map((times) => Math.round(times[moment])),
        50,
      );
    printRow(name, median(0), median(1));
    host.close();
  }
});
