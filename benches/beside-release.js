// Solving and rating classic puzzles, natively, beside the last release in one run. It fails if either is more than
// 10% slower. Usage: PARLOUR_CORPUS=FOLDER node benches/beside-release.js
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROUNDS = 7;
const SLOWEST = 1.1;
/** Each task, its set of the corpus, and the number of puzzles to take. */
const RACES = [
  ["solve", "speed/17-clue.txt", "3000"],
  ["solve", "speed/top1465.txt", "1465"],
  ["solve", "speed/hardest-11plus.txt", "2000"],
  ["rate", "rated-below-5.tsv", "1724"],
  ["rate", "rated-from-5.tsv", "200"],
  ["rate", "speed/top1465.txt", "20"],
  ["rate", "speed/hardest-1106.txt", "2"],
];

const corpus = process.env.PARLOUR_CORPUS;
if (!corpus) throw new Error("Set PARLOUR_CORPUS to the folder that holds speed/.");

/**
 * Builds beside_release.rs in a checkout.
 * @param {string} folder
 * @returns {string} The program.
 */
function build(folder) {
  const options = "build --quiet --locked --release --no-default-features --target-dir target --example beside_release";
  execFileSync("cargo", options.split(" "), { cwd: folder, stdio: "inherit" });
  return join(folder, "target/release/examples/beside_release");
}

/** @returns {string} A checkout of the last release, with beside_release.rs among its examples. */
function checkOutRelease() {
  const commit = readFileSync("scripts/last-release", "utf8").match(/^LAST_RELEASE=(\w+)/m)?.[1] ?? "";
  const folder = `target/source-${commit}`;
  if (!existsSync(join(folder, "Cargo.toml"))) {
    const input = execFileSync("git", ["archive", commit], { maxBuffer: Infinity });
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", folder], { input });
  }
  // A release that has the program keeps it in benches/, as this code does.
  const home = existsSync(join(folder, "benches/beside_release.rs")) ? "benches" : "examples";
  copyFileSync("benches/beside_release.rs", join(folder, home, "beside_release.rs"));
  return folder;
}

/** @param {string[]} cells */
function printRow([name, ...figures]) {
  console.log(name.padEnd(32) + figures.map((figure) => figure.padStart(14)).join(""));
}

const programs = [".", checkOutRelease()].map(build);
printRow(["µs a puzzle", "this build", "last release", "ratio"]);
for (const [task, set, count] of RACES) {
  // The two take turns, and each puzzle counts at its fastest.
  const best = programs.map(() => new Float64Array(Number(count)).fill(Infinity));
  for (let round = 0; round < ROUNDS; round++) {
    programs.forEach((program, index) => {
      const times = execFileSync(program, [task, join(corpus, set), count], { encoding: "utf8" })
        .trim()
        .split("\n");
      best[index] = best[index].map((time, puzzle) => Math.min(time, Number(times[puzzle])));
    });
  }
  const [ours, theirs] = best.map((times) => (1e6 * times.reduce((sum, time) => sum + time)) / times.length);
  printRow([`${task} ${set}`, ...[ours, theirs, ours / theirs].map((figure) => figure.toFixed(2))]);
  if (!(ours / theirs <= SLOWEST)) process.exitCode = 1;
}
