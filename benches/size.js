// The gzipped bytes that are fetched before each route shows, beside a bare Leptos board.
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { BUDGET, ROUTES, firstBoardBytes, firstBoardFiles } from "../scripts/lib/first-board.js";
import { printRow, withSites } from "./support.js";

/** @param {string} file */
const withoutHash = (file) => basename(file).replace(/-[0-9a-f]{16}/, "");

await withSites(async ({ parlour, bareBoard, newPage }) => {
  const peer = await firstBoardBytes(await newPage(), await bareBoard(), "[role=grid]");
  printRow("Before the first board", "bytes", "× bare board", "% of budget");
  printRow("bare Leptos board", peer, "1.0");
  for (const [route, ready] of Object.entries(ROUTES)) {
    const bytes = await firstBoardBytes(await newPage(), `${parlour}#/${route}`, ready);
    printRow(route, bytes, bytes / peer, (100 * bytes) / BUDGET);
  }

  const first = [...(await firstBoardFiles(await newPage(), `${parlour}index.html`)).keys()];
  console.log();
  printRow("Files", "bytes", "Sudoku needs it");
  for (const file of readdirSync("dist", { recursive: true, encoding: "utf8" }).sort()) {
    if (!/\.(html|js|txt|wasm|woff2)$/.test(file)) continue;
    const bytes = gzipSync(readFileSync(`dist/${file}`)).length;
    printRow(withoutHash(file), bytes, first.includes(parlour + file) ? "first" : "later");
  }
});
