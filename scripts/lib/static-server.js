// A static file server on the loopback address, for scripts/serve, the tests and the benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder, compressed as a real host would.
 * @param {string} folder
 * @param {number} [port] Any free port, unless given.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, port = 0) {
  /** @type {Map<string, { plain: Buffer, packed: Buffer }>} */
  const cache = new Map();
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = join(folder, normalize(path), path.endsWith("/") ? "index.html" : "");
      const plain = await readFile(file);
      const known = cache.get(file);
      const packed = known?.plain.equals(plain) ? known.packed : gzipSync(plain);
      cache.set(file, { plain, packed });
      const gzip = request.headers["accept-encoding"]?.includes("gzip");
      response.writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
        "cache-control": "no-cache",
        ...(gzip && { "content-encoding": "gzip" }),
      });
      response.end(gzip ? packed : plain);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
