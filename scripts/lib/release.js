// Turns Trunk's output into a release.
import { createHash } from "node:crypto";
import { mkdir, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { minify, numberHashes } from "./minify.js";
import { withPolicy } from "./policy.js";

/**
 * Moves the code into a folder named after its contents, so that no cache can mix two releases,
 * and adds the content security policy and the service worker.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function release(folder) {
  const names = (await readdir(folder)).sort();
  for (const stem of ["sudoku", "table"]) await numberHashes(join(folder, stem));
  for (const name of names) await minify(join(folder, name));
  const offline = await readFile("public/offline.js", "utf8");
  const hash = createHash("sha256").update(offline);
  for (const name of names) hash.update(await readFile(join(folder, name)));
  const id = hash.digest("hex").slice(0, 12);

  /** @param {string} name */
  const place = (name) => (/\.(css|js|wasm)$/.test(name) ? `${id}/${name}` : name);
  await mkdir(join(folder, id));
  for (const name of names) await rename(join(folder, name), join(folder, place(name)));

  const html = (await readFile(join(folder, "index.html"), "utf8"))
    .replace(/(<meta name="file:[^"]+" content=")/g, `$1${id}/`)
    .replace("<html", `<html data-release="${id}"`);
  await writeFile(join(folder, "index.html"), withPolicy(html, "'self'"));

  const files = names.map((name) => (name === "index.html" ? "./" : place(name)));
  await writeFile(join(folder, "offline.js"), `const RELEASE = ${JSON.stringify({ id, files })};\n${offline}`);
}
