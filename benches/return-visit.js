// How soon an installed copy is playable again, with a game in progress, beside the last release.
import { percentile, printRow, withSites } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const VISITS = 15;

/** Runs in the page before it starts: gives the time of the first frame with the stored board. */
function watchForBoard() {
  Object(window).playable = new Promise((resolve) => {
    const look = () => {
      const ready = document.querySelector("[role=status]") && document.querySelector("[aria-readonly=true]");
      if (ready) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

/**
 * Installs the site, and loads a puzzle.
 * @param {Page} page
 * @param {string} url
 */
async function prepare(page, url) {
  await page.addInitScript(watchForBoard);
  await page.goto(url);
  await page.getByLabel("Load puzzle").setInputFiles("tests/fixtures/test_load.txt");
  await page.evaluate(() => Promise.all([Object(window).playable, navigator.serviceWorker.ready]).then(() => {}));
  await page.goto("about:blank");
  return { page, url, session: await page.context().newCDPSession(page) };
}

await withSites(async ({ parlour, lastRelease, newPage }) => {
  const old = await lastRelease();
  if (!old) return console.log("Skipped: there is no git history to build the last release from.");
  const sites = [];
  for (const url of [parlour, old]) sites.push(await prepare(await newPage({ serviceWorkers: "allow" }), url));

  printRow("Playable, median ms", "this build", "last release", "ratio");
  for (const rate of [1, 4]) {
    const times = sites.map(() => /** @type {number[]} */ ([]));
    // They take turns, so that both meet the same load on the machine.
    for (let visit = 0; visit < VISITS; visit++) {
      for (const [index, { page, url, session }] of sites.entries()) {
        await session.send("Emulation.setCPUThrottlingRate", { rate });
        await page.goto(url, { waitUntil: "commit" });
        times[index].push(await page.evaluate(() => Object(window).playable));
        await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        await page.waitForTimeout(300);
        await page.goto("about:blank");
      }
    }
    const [ours, theirs] = times.map((each) => percentile(each, 50));
    printRow(rate === 1 ? "at full speed" : `slowed ${rate} times`, ours, theirs, (ours / theirs).toFixed(2));
  }
});
