// Playwright's `test`, with dist/ served on loopback. Any console error, panic or request to
// another origin fails the test.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/static-server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const server = await serve("dist");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "parlour-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
  /** What went wrong so far. A test that causes faults on purpose empties it. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        const local = /^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url());
        if (!local) faults.push(`request to ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function openMenu(page) {
  const opener = page.getByRole("button", { name: "Menu", exact: true });
  // By keyboard, which no guard against a double tap holds up.
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.press("Enter");
  await expect(page.locator(".menu")).toBeVisible();
}

/** Finds a control by its role and name. A press on it opens the Menu first, if that is where it is. */
export function control(scope, role, name) {
  const found = scope.getByRole(role, { name, exact: true });
  const page = found.page();
  const inMenu = scope.locator(".menu").getByRole(role, { name, exact: true, includeHidden: true });
  for (const action of ["click", "dblclick", "tap", "press", "focus", "selectOption"]) {
    const act = found[action].bind(found);
    found[action] = async (...how) => {
      await found.or(inMenu).first().waitFor({ state: "attached" });
      if (!(await found.count()) && (await inMenu.count())) await openMenu(page);
      return act(...how);
    };
  }
  return found;
}

export const button = (page, name) => control(page, "button", name);

/** Follows a link of the header, which a phone has in the Menu, and waits until the page before has left. */
export async function go(page, name) {
  await control(page, "link", name).click();
  await expect(page.locator('header a[aria-current="page"]', { hasText: name }).first()).toBeAttached();
}

export async function chooseTheme(page, label) {
  await control(page, "combobox", "Theme").selectOption({ label });
  await page.keyboard.press("Escape");
}

export const expectState = (page, state) => expect(page.getByRole("status")).toHaveAttribute("data-state", state);

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

/** Presses a button, and gives the name and text of the file that it downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** Presses a button, and gives the text that it copies. */
export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

/** Fills storage from a page of the same origin on which Parlour is not running. */
export async function seed(page, values, route = "#/sudoku") {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await page.goto("./blank");
  await page.evaluate((values) => Object.assign(localStorage, values), values);
  await page.goto(`./${route}`);
}
