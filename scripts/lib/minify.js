// Makes a build smaller.
import { readFile, writeFile } from "node:fs/promises";
import { transformSync } from "esbuild";

/**
 * @param {string} text
 * @param {"js" | "css"} loader
 * @returns {string}
 */
function shrink(text, loader) {
  // Only a module's top-level names are its own to shorten.
  const format = /^export /m.test(text) ? "esm" : undefined;
  return transformSync(text, { loader, format, minify: true, charset: "utf8" }).code.trim();
}

/**
 * @param {string} html
 * @returns {string}
 */
function shrinkPage(html) {
  return html
    .replace(/<!--.*?-->/gs, "")
    .replace(/<\/style>\s*<style[^>]*>/g, "")
    .replace(/<style[^>]*>(.*?)<\/style>/gs, (_, css) => `<style>${shrink(css, "css")}</style>`)
    .replace(/<script>(.*?)<\/script>/gs, (_, js) => `<script>${shrink(js, "js")}</script>`)
    .replace(/>\s*\n\s*</g, ">\n<");
}

/**
 * Numbers the hashes in the names that a module and its script share. They are random, so they do
 * not compress. Each keeps its length, so the module needs no other change.
 * @param {string} stem The path of the script, without `.js`.
 * @returns {Promise<void>}
 */
export async function numberHashes(stem) {
  const paths = [`${stem}.js`, `${stem}_bg.wasm`];
  const texts = await Promise.all(paths.map((path) => readFile(path, "latin1")));
  const hashes = [...new Set(texts[0].match(/(?<=_h?)[0-9a-f]{16}\b/g))];
  const pattern = new RegExp(hashes.join("|"), "g");
  /** @param {string} hash */
  const number = (hash) => String(hashes.indexOf(hash)).padStart(16, "0");
  await Promise.all(paths.map((path, index) => writeFile(path, texts[index].replace(pattern, number), "latin1")));
}

/**
 * Rewrites the file, if it is a page, a script or a style sheet.
 * @param {string} path
 * @returns {Promise<void>}
 */
export async function minify(path) {
  const kind = path.split(".").at(-1);
  if (kind !== "html" && kind !== "js" && kind !== "css") return;
  const text = await readFile(path, "utf8");
  await writeFile(path, kind === "html" ? shrinkPage(text) : shrink(text, kind));
}
