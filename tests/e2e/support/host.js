// A host whose files and manners a test can change, for the tests of offline use.
import { cp, rm } from "node:fs/promises";
import { serve } from "../../../scripts/lib/static-server.js";
import { expect, test as base } from "./test.js";

export const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ folder, context }, use) => {
    const host = {
      folder,
      /** Express middleware that sees each request first. */
      first: (request, response, next) => next(),
      /** Leaves nothing of what was there. */
      async publish(build) {
        await rm(folder, { recursive: true });
        await cp(build, folder, { recursive: true });
      },
    };
    await host.publish("dist");
    await use(Object.assign(host, await serve(folder, { first: (...args) => host.first(...args) })));
    // A page may still be fetching its other parts.
    await Promise.all(context.pages().map((page) => page.close()));
    host.close();
  },
});

/** Visits the host until its release is cached. */
export async function install(page, host) {
  await page.goto(host.url);
  // The worker is active before the page's language is cached. This word comes after.
  await page.getByText("now works offline").waitFor();
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Comes back to the tab, at which the page looks after its cache and asks for updates. */
export const returnToTab = (page) => page.evaluate(() => dispatchEvent(new Event("visibilitychange")));

export const releaseOf = (page) => page.locator("html").getAttribute("data-release");

export const cachedReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
