// The steps of the shell scripts that are written in JavaScript: node cli.js STEP ARGUMENT...
import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { release } from "./release.js";
import { singleFile } from "./single-file.js";
import { serve } from "./static-server.js";

/** @type {Record<string, (...args: string[]) => Promise<void>>} */
const STEPS = {
  release,

  async serve(folder, port) {
    // Any free port will do if that one is taken.
    const { url } = await serve(folder, Number(port)).catch(() => serve(folder));
    console.log(`Parlour is at ${url}`);
  },

  async package(folder, out) {
    const [archive, page] = [join(out, "parlour.tar.gz"), join(out, "parlour.html")];
    await mkdir(out, { recursive: true });
    execFileSync("tar", ["-czf", archive, "-C", folder, "."]);
    await writeFile(page, await singleFile(folder));
    console.log(`${archive}\n${page}`);
  },
};

const [step, ...args] = process.argv.slice(2);
await STEPS[step](...args);
