// The scripts on other people's machines, with stand-ins for the tools and for the download host.
import { execFile, execFileSync } from "node:child_process";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { serve } from "../../scripts/lib/static-server.js";
import { expect, test } from "./support/test.js";

/** What a stock system has. Above all, there is no micromamba, package manager or sudo. */
const BASICS = "bash curl cut dirname grep gzip head mkdir rm sed sort tar uname";

async function writeProgram(path, body) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Runs commands after tools.sh, with only the basics and `programs` on the PATH. */
async function run(folder, commands, { programs = {}, env = {} } = {}) {
  const bin = join(folder, "bin");
  await mkdir(bin);
  for (const name of BASICS.split(" ")) {
    await symlink(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(bin, name));
  }
  for (const [name, body] of Object.entries(programs)) await writeProgram(join(bin, name), body);
  const script = `set -euo pipefail; source scripts/lib/test-tools.sh; ${commands}`;
  const settings = { PATH: bin, PARLOUR_TOOLS: join(folder, "tools"), PARLOUR_DOWNLOADS: "", ...env };
  return (await promisify(execFile)("bash", ["--norc", "-c", script], { env: settings })).stdout.trim();
}

test("an exported CDPATH and any NO_COLOR do no harm", async ({ folder }) => {
  await mkdir(join(folder, "scripts", "lib"), { recursive: true });
  const env = { CDPATH: folder, NO_COLOR: "1" };
  expect(await run(folder, 'echo "$ROOT $NO_COLOR"', { env })).toBe(`${process.cwd()} true`);
});

test("an old wasm-opt gives way to a prebuilt one", async ({ folder }) => {
  await writeProgram(join(folder, "binaryen", "bin", "wasm-opt"), "echo wasm-opt version 121");
  execFileSync("tar", ["-czf", "any.tar.gz", "binaryen"], { cwd: folder });
  const asked = [];
  const first = (request, response) => {
    asked.push(request.path);
    response.sendFile(join(folder, "any.tar.gz"));
  };
  const host = await serve(folder, { first });
  const setting = { programs: { "wasm-opt": "echo wasm-opt version 99" }, env: { PARLOUR_DOWNLOADS: host.url } };
  expect(await run(folder, "need_wasm_opt; need_wasm_opt; wasm-opt", setting)).toBe("wasm-opt version 121");
  expect(asked).toEqual([expect.stringContaining("binaryen/releases/download/version_121/")]);
  host.close();
});

test("a tool that cannot be downloaded is compiled", async ({ folder }) => {
  const host = await serve(folder);
  const setting = { programs: { cargo: 'echo "cargo $*"' }, env: { PARLOUR_DOWNLOADS: host.url } };
  expect(await run(folder, "need_trunk; need_bindgen", setting)).toMatch(/install.* trunk .*\n.*wasm-bindgen-cli/);
  host.close();
});

test("the split tool is compiled unless Cargo has installed that very version", async ({ folder }) => {
  const programs = { cargo: 'echo "cargo $*"' };
  const record = (version) => `echo "\\"wasm_split_cli_support ${version} (registry)\\" = []" >"$TOOLS/.crates.toml"`;
  const steps = ['mkdir "$TOOLS"', record("0.1.0"), "need_splitter", record("$SPLITTER_VERSION"), "need_splitter"];
  expect(await run(folder, steps.join("; "), { programs })).toMatch(/^cargo install.* wasm_split_cli_support .*$/);
});

test("only root installs system packages", async ({ folder }) => {
  const programs = { id: "echo 1000", "apt-get": "echo installed", sudo: "echo installed" };
  expect(await run(folder, "find_shellcheck 2>&1 || echo lacking", { programs })).toBe("lacking");
});
