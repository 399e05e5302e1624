// The gzipped bytes that are fetched before a board shows, beside a bare Leptos board.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUDGET, firstBoardBytes } from "../scripts/lib/first-board.js";
import { WORKERS, printRow, withSites } from "./support.js";

await withSites(async ({ parlour, bareBoard, newPage }) => {
  const peer = await firstBoardBytes(await newPage(), await bareBoard(), "[role=grid]");
  const bytes = await firstBoardBytes(await newPage(), parlour);
  printRow("Before the first board", "bytes", "× bare board", "% of budget");
  printRow("bare Leptos board", peer, "1.0");
  printRow("Parlour", bytes, bytes / peer, (100 * bytes) / BUDGET);
  for (const file of readdirSync(`dist/${WORKERS}`).filter((name) => name.endsWith(".wasm"))) {
    printRow(`later, ${file}`, gzipSync(readFileSync(`dist/${WORKERS}/${file}`)).length);
  }
});
