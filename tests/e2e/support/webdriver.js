// Just enough of a WebDriver client for the browsers that Playwright cannot drive unpatched.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "./test.js";

/** The command that starts each driver, and the capabilities that have it download into a folder. */
const BROWSERS = {
  Firefox: (port, folder) => ({
    command: ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": folder },
      },
    },
  }),
  WebKit: (port) => ({
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, hands it to `use`, and ends it. Elements are found by XPath. */
export async function withBrowser(name, folder, use) {
  const port = await freePort();
  const { command, capabilities } = BROWSERS[name](port, folder);
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  await once(driver, "spawn");

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const headers = { "content-type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  async function element(value, action, body) {
    const found = await send("/element", { using: "xpath", value });
    return send(`/element/${Object.values(found)[0]}/${action}`, body);
  }

  try {
    await expect(() => send("/status")).toPass();
    const alwaysMatch = { ...capabilities, timeouts: { implicit: 20_000 } };
    base += `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
    await send("/window/rect", { width: 1280, height: 900 });
    await use({
      go: (url) => send("/url", { url }),
      run: (script) => send("/execute/sync", { script: `return (${script})()`, args: [] }),
      find: (path) => element(path, "name"),
      click: (path) => element(path, "click", {}),
      type: (path, text) => element(path, "value", { text }),
    });
  } finally {
    await send("", undefined, "DELETE").catch(() => {});
    process.kill(-driver.pid);
  }
}
