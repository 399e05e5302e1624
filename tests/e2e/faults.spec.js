// What the page does when the browser lacks something, or its own code fails.
import { readFileSync, readdirSync } from "node:fs";
import { PUZZLE, coach, expectDigits, open, press, put } from "./support/sudoku.js";
import { button, expect, go, test } from "./support/test.js";

const PLAYED = put(PUZZLE, 1, 3, 5);

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what is needed", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").innerText()).toContain("needs JavaScript and WebAssembly");
  });
});

test("without WebAssembly the page says what is needed", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

/** Such as "Firefox 125", for each browser to which the style sheets are held. */
const FLOOR = JSON.parse(readFileSync("package.json", "utf8")).browserslist.map((query) =>
  query.replace(" >=", "").replace(/./, (initial) => initial.toUpperCase()),
);

for (const lacking of ["light-dark", "popover"]) {
  test(`a browser without ${lacking} is told which ones will do, and shown no board`, async ({ page }) => {
    await page.addInitScript((lacking) => (CSS.supports = (feature) => !feature.includes(lacking)), lacking);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(FLOOR.join(", "));
    await expect(page.getByRole("main")).toHaveCount(0);
  });
}

test("the manual names the same browsers", () => {
  expect(readFileSync("docs/hosting.md", "utf8")).toContain(FLOOR.join(", "));
});

// Stylelint's data on browsers does not tell a prefixed property from a plain one.
for (const property of ["print-color-adjust", "user-select"]) {
  test(`${property} is always given its prefix too, which the oldest browsers need`, () => {
    const unprefixed = new RegExp(`(?<!-webkit-${property}: \\w+;)\\n +${property}:`);
    const sheets = readdirSync("style", { recursive: true }).filter((file) => file.endsWith(".css"));
    expect(sheets.filter((file) => unprefixed.test(readFileSync(`style/${file}`, "utf8")))).toEqual([]);
  });
}

test("a download that fails is reported", async ({ page, faults }) => {
  await page.route("**/parlour-*_bg.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not start");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(page.getByRole("grid")).toBeVisible();
  faults.length = 0;
});

test("after a panic the page says so, and comes back with the game", async ({ page, faults }) => {
  await open(page);
  await press(page, 1, 3, 5);
  // Drawing a secret panics without entropy.
  await go(page, "Mastermind");
  await expect(button(page, "New round")).toBeVisible();
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await button(page, "New round").click();
  await expect(page.getByRole("alert")).toContainText("has restarted");
  await go(page, "Sudoku");
  await expectDigits(page, PLAYED);
  expect(faults.splice(0)).toHaveLength(1);
});

for (const [fate, end] of [
  ["dies in silence", () => close()],
  ["throws", () => void (onmessage = () => null.job)],
]) {
  test(`a worker that ${fate} is replaced, and the game is intact`, async ({ page, faults }) => {
    await open(page);
    await press(page, 1, 3, 5);
    await expect(page.getByRole("button", { name: "Easy", exact: true })).toBeVisible();
    // Until the puzzle that is dealt in advance has come, another worker may still start.
    await page.waitForTimeout(1500);
    for (const worker of page.workers()) await worker.evaluate(end).catch(() => {});
    await button(page, "Hint").click();
    await expect(coach(page)).toContainText("Where to look");
    await expect(page.getByText("has been restarted")).toBeVisible();
    await expectDigits(page, PLAYED);
    faults.length = 0;
  });
}

test("an engine that cannot load is reported, and the board still plays", async ({ page, context, faults }) => {
  await context.route("**/engine_bg.wasm", (route) => route.abort());
  await page.goto(`./#/sudoku/v1/${PUZZLE}`);
  await expect(page.getByText("The engine stopped")).toBeVisible();
  await press(page, 1, 3, 5);
  await expectDigits(page, PLAYED);
  await context.unroute("**/engine_bg.wasm");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Where to look");
  faults.length = 0;
});
