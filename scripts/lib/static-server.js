// A static file server on the loopback address, for scripts/serve, the tests and the benchmarks.
import { once } from "node:events";
import compression from "compression";
import express from "express";

/**
 * @param {string} folder
 * @param {object} [options]
 * @param {number} [options.port] Any free port, unless given.
 * @param {express.RequestHandler} [options.first] Sees each request before the folder does.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { port = 0, first } = {}) {
  const app = express();
  if (first) app.use(first);
  const server = app.use(express.static(folder)).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Serves a folder as a real host would.
 * @param {string} folder
 * @param {number} [port]
 */
export const serveCompressed = (folder, port) => serve(folder, { port, first: compression() });
