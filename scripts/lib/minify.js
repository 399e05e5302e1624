// Makes the scripts and styles of a build smaller.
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
