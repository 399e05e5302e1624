import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "../../scripts/lib/static-server.js";
import { PUZZLE, board, coach, expectDigits, press, put, upload } from "./support/sudoku.js";
import { button, expect, test } from "./support/test.js";
import { tour } from "./support/tour.js";

test.use({ serviceWorkers: "allow" });

const releaseOf = (page) => page.locator("html").getAttribute("data-release");
const cached = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

/** Serves a copy of the build, and visits it until it is cached. */
async function visit(page, folder) {
  await cp("dist", folder, { recursive: true });
  const host = await serve(folder);
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  return host;
}

/** Turns the hosted release into another one. Nothing of the first stays on the host. */
async function publish(folder, id, next) {
  await rename(join(folder, id), join(folder, next));
  for (const file of ["index.html", "offline.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(id, next));
  }
}

test("after one visit, everything works with the host gone", async ({ page, context, folder }) => {
  const host = await visit(page, folder);
  host.close();
  await page.close();
  const tab = await context.newPage();
  await tab.goto(host.url);
  await tour(tab);
});

test("the browser finds it installable", async ({ page, context }) => {
  await page.goto("./");
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("an update waits for the player, mixes with nothing, and keeps the game", async ({ page, folder }) => {
  const host = await visit(page, folder);
  const [first, second] = [await releaseOf(page), "0123456789ab"];
  await upload(page, "test_load.txt");
  await expectDigits(page, PUZZLE);
  await press(page, 1, 3, 5);

  await publish(folder, first, second);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("An update is ready")).toBeVisible();
  await button(page, "Later").click();
  await page.reload();
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Where to look");
  expect(await releaseOf(page)).toBe(first);

  await button(page, "Update now").click();
  await expect(page.locator("html")).toHaveAttribute("data-release", second);
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
  await button(page, "Undo").click();
  await expectDigits(page, PUZZLE);
  expect(await page.evaluate(() => JSON.stringify(performance.getEntriesByType("resource")))).not.toContain(first);
  await expect.poll(() => cached(page)).toEqual([second]);
  host.close();
});

test("the policy stops other origins and inline scripts", async ({ page, faults, folder }) => {
  const other = await serve(folder);
  await page.goto("./");
  await expect(board(page)).toBeVisible();
  const stopped = await page.evaluate(async (url) => {
    const next = () => new Promise((resolve) => addEventListener("securitypolicyviolation", resolve, { once: true }));
    fetch(url).catch(() => {});
    const request = await next();
    document.body.append(Object.assign(document.createElement("script"), { textContent: "document.title = ''" }));
    return [request, await next()].map((violation) => violation.effectiveDirective);
  }, other.url);
  expect(stopped).toEqual(["connect-src", "script-src-elem"]);
  await expect.poll(() => faults.join()).toContain("inline script");
  faults.length = 0;
  other.close();
});
