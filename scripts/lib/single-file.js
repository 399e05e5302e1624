// Packs a release into one HTML file that runs from disk.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withPolicy } from "./policy.js";

/**
 * Runs in the page: points each `file:` meta element at a blob of that file.
 * @param {Record<string, string>} files Base64, by name.
 */
function unpack(files) {
  for (const [name, data] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    const type = name.endsWith(".css") ? "text/css" : name.endsWith(".js") ? "text/javascript" : "";
    const url = URL.createObjectURL(new Blob([bytes], { type }));
    document.querySelector(`meta[name="file:${name}"]`)?.setAttribute("content", url);
  }
}

/**
 * @param {string} folder A release.
 * @returns {Promise<string>}
 */
export async function singleFile(folder) {
  const html = await readFile(join(folder, "index.html"), "utf8");
  const id = html.match(/data-release="(\w+)"/)?.[1] ?? "";
  /** @param {string} name */
  const read = (name) => readFile(join(folder, id, name));

  // A worker made from a blob on disk may fetch nothing, so its script carries the engine.
  const wasm = (await read("worker_bg.wasm")).toString("base64");
  const engine = `${await read("worker.js")}
    const text = atob("${wasm}");
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    wasm_bindgen({ module_or_path: bytes }).catch(reportError);`;

  /** @type {Record<string, string>} */
  const files = {};
  for (const [, name] of html.matchAll(/<meta name="file:([^"]+)"/g)) {
    files[name] = (name === "engine.js" ? Buffer.from(engine) : await read(name)).toString("base64");
  }
  const icon = (await readFile(join(folder, "icon.svg"))).toString("base64");
  const packed = html
    .replace(/ data-release="\w+"/, "")
    .replace(/<link rel="(manifest|apple-touch-icon)"[^>]*>/g, "")
    .replace('href="icon.svg"', `href="data:image/svg+xml;base64,${icon}"`)
    .replace("<script", () => `<script>(${unpack})(${JSON.stringify(files)})</script><script`);
  return withPolicy(packed, "blob:");
}
