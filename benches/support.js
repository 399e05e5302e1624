// What the benchmarks share: the two sites, a browser, and tables.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { lastRelease } from "../scripts/lib/last-release.js";
import { SHRINK } from "../scripts/lib/split.js";
import { serveCompressed } from "../scripts/lib/static-server.js";

/** @typedef {import("@playwright/test").Page} Page */

/** The folder of dist/ that holds the workers. */
export const WORKERS = readdirSync("dist").find((name) => name.startsWith("workers-")) ?? "";

/** Moves, digits, corner marks and undos, which leave every mark showing. */
export const KEYS = ["ArrowRight", "5", "u", "ArrowDown", "Shift+Digit7", "ArrowRight", "3", "u"];

const BARE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Bare board</title>
<link rel="icon" href="data:,"><style>
[role=grid] { display: grid; grid: repeat(9, 60px) / repeat(9, 60px); font-size: 40px; text-align: center }
[role=gridcell] { border: 1px solid } .selected { background: yellow }
</style><script type="module">import start from "./bare_board.js"; start()</script>`;

/**
 * Builds bare_board.rs as the page is built.
 * @returns {string} Its folder.
 */
function buildBareBoard() {
  const [target, folder] = ["wasm32-unknown-unknown", "target/bare-board"];
  const wasm = `${folder}/bare_board_bg.wasm`;
  for (const command of [
    `cargo build --quiet --locked --profile page --target ${target} --example bare_board`,
    `wasm-bindgen --target web --out-dir ${folder} target/${target}/page/examples/bare_board.wasm`,
    `wasm-opt ${SHRINK.join(" ")} ${wasm} -o ${wasm}`,
  ]) {
    const [program, ...args] = command.split(" ");
    execFileSync(program, args, { stdio: "inherit" });
  }
  writeFileSync(`${folder}/index.html`, BARE_PAGE);
  return folder;
}

/**
 * @typedef {object} Bench
 * @property {string} parlour The address of dist/.
 * @property {() => Promise<string>} bareBoard Builds and serves the bare board, and gives its address.
 * @property {() => Promise<string | undefined>} lastRelease The same for the last release, if it can be had.
 * @property {(options?: import("@playwright/test").BrowserContextOptions) => Promise<Page>} newPage
 *   A page with storage of its own.
 */

/**
 * Serves Parlour and its peers, and starts Chromium, for the length of a benchmark.
 * @param {(bench: Bench) => Promise<void>} run
 * @param {string[]} [args] For Chromium.
 * @returns {Promise<void>}
 */
export async function withSites(run, args) {
  /** @type {(() => void)[]} */
  const closers = [];
  /** @param {string} folder */
  const host = async (folder) => {
    const { url, close } = await serveCompressed(folder);
    closers.push(close);
    return url;
  };
  const browser = await chromium.launch({ executablePath: process.env.PARLOUR_CHROMIUM || undefined, args });
  try {
    await run({
      parlour: await host("dist"),
      bareBoard: () => host(buildBareBoard()),
      async lastRelease() {
        const folder = lastRelease();
        return folder && host(folder);
      },
      newPage: (options) => browser.newPage({ serviceWorkers: "block", ...options }),
    });
  } finally {
    await browser.close();
    for (const close of closers) close();
  }
}

/** @type {(values: number[], percent: number) => number} */
export const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

/**
 * @param {string} name
 * @param {(string | number)[]} figures Fractions are rounded to one place.
 * @returns {void}
 */
export function printRow(name, ...figures) {
  const text = figures.map((figure) => (typeof figure === "number" && figure % 1 ? figure.toFixed(1) : `${figure}`));
  console.log(name.padEnd(30) + text.map((figure) => figure.padStart(15)).join(""));
}
