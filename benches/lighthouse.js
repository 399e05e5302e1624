// Lighthouse on its default mobile settings: for each route, the run with the median performance.
import lighthouse from "lighthouse";
import { ROUTES } from "../scripts/lib/first-board.js";
import { printRow, withSites } from "./support.js";

const PORT = 9339;
const RUNS = 3;
const CATEGORIES = ["performance", "accessibility", "best-practices"];

/**
 * @param {string} url
 * @returns {Promise<(string | number)[]>}
 */
async function audit(url) {
  const runs = [];
  while (runs.length < RUNS) {
    const result = await lighthouse(url, { port: PORT, onlyCategories: CATEGORIES, logLevel: "error" });
    if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not audit ${url}.`);
    const { categories, audits } = result.lhr;
    const scores = CATEGORIES.map((name) => Math.round(100 * (categories[name].score ?? 0)));
    runs.push({ scores, shift: audits["cumulative-layout-shift"].numericValue?.toFixed(3) ?? "-" });
  }
  const { scores, shift } = runs.sort((a, b) => a.scores[0] - b.scores[0])[RUNS >> 1];
  return [...scores, shift];
}

await withSites(
  async ({ parlour, lastRelease }) => {
    printRow("Lighthouse", ...CATEGORIES, "layout shift");
    // A score depends much on the machine.
    const earlier = await lastRelease();
    if (earlier) printRow("the last release's sudoku", ...(await audit(earlier)));
    for (const route of Object.keys(ROUTES)) {
      printRow(route, ...(await audit(`${parlour}#/${route}`)));
    }
  },
  [`--remote-debugging-port=${PORT}`],
);
