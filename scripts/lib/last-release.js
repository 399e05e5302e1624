// The last release, for tests and benchmarks.
import { spawnSync } from "node:child_process";

/** The exit status of scripts/last-release in a copy without git history. */
const NO_HISTORY = 3;

/**
 * The folder of its build. Outside CI, a copy without git history has none.
 * @returns {string | undefined}
 */
export function lastRelease() {
  const { status, stdout } = spawnSync("scripts/last-release", { stdio: ["ignore", "pipe", "inherit"] });
  if (status === 0) return stdout.toString().trim();
  if (status === NO_HISTORY && !process.env.CI) return undefined;
  throw new Error("The last release could not be built.");
}
