import {
  BLANK,
  PUZZLE,
  SOLVED,
  expectDigits,
  expectSquare,
  flip,
  lineOf,
  open,
  press,
  put,
  textOf,
  tool,
  upload,
} from "./support/sudoku.js";
import { button, expect, seed, test } from "./support/test.js";

const PLAYED = put(PUZZLE, 1, 3, 5);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function openTab(context) {
  const tab = await context.newPage();
  await tab.goto("./");
  return tab;
}

test("the game, its history and the settings survive a closed tab", async ({ page, context }) => {
  await open(page);
  await flip(page, "Show the timer");
  await press(page, 1, 3, ..."12".repeat(20), 5, 9, "u");
  await page.close();
  const tab = await openTab(context);
  await expectDigits(tab, PLAYED);
  await expect(tab.getByRole("timer")).toBeHidden();
  await button(tab, "Redo").click();
  await expectDigits(tab, put(PUZZLE, 1, 3, 9));
  for (let step = 0; step < 42; step++) await tab.keyboard.press("u");
  await expectDigits(tab, PUZZLE);
  await expect(button(tab, "Undo")).toBeDisabled();
});

test("S9: a reload does not make a board unmodified", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, "Shift+Digit5");
  await page.reload();
  await button(page, "Blank board").click();
  await expect(button(page, "Keep playing")).toBeVisible();
});

test("a replaced board comes back from the recent games, with its history", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await button(page, "Blank board").click();
  await button(page, "Replace").click();
  await expectDigits(page, BLANK);
  await button(page, "Recent games").click();
  await page.getByRole("list", { name: "Recent games" }).getByRole("button").click();
  await expectDigits(page, PLAYED);
  await button(page, "Undo").click();
  await expectDigits(page, PUZZLE);
});

test("two tabs on one game keep each other's moves", async ({ page, context }) => {
  await open(page);
  const tab = await openTab(context);
  await press(tab, 1, 3, 5);
  await expectDigits(page, PLAYED);
  await press(page, 1, 4, 7);
  await expectDigits(tab, put(PLAYED, 1, 4, 7));
});

test("two tabs on different games each keep their own through a reload", async ({ page, context }) => {
  await open(page);
  const tab = await openTab(context);
  await upload(tab, "test_load_solved.txt");
  await expectDigits(tab, SOLVED);
  await press(page, 1, 3, 5);
  await Promise.all([page.reload(), tab.reload()]);
  await expectDigits(page, PLAYED);
  await expectDigits(tab, SOLVED);
});

test("a change that this tab never heard of is kept as a game of its own", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(".game."));
    localStorage[key] += "title: From elsewhere\n";
  });
  await press(page, 1, 3, 5);
  await expect(page.getByRole("alert")).toContainText("Both versions are kept");
  await button(page, "Recent games").click();
  await expect(page.getByRole("list", { name: "Recent games" })).toContainText("From elsewhere");
});

const FAULTS = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name}, everything plays and one notice says so`, async ({ page }) => {
    await page.addInitScript(fault);
    await open(page);
    await press(page, 1, 3, 5, 6, "u");
    await expectDigits(page, PLAYED);
    await page.getByRole("link", { name: "Tic-tac-toe" }).click();
    await page.getByRole("grid", { name: "Tic-tac-toe board" }).getByRole("gridcell").first().click();
    await expect(page.getByRole("alert")).toHaveText([/blocked or full/]);
    await page.goBack();
    await expectDigits(page, PLAYED);
  });
}

test("damaged data is kept aside, and the player is told", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  // The id of the current game is no data of its own.
  const keys = Object.keys(await stored(page)).filter((key) => !key.endsWith("current"));
  await seed(page, Object.fromEntries(keys.map((key) => [key, `garbled ${key}`])));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await upload(page, "test_load_solved.txt");
  await expectDigits(page, SOLVED);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(keys.map((key) => `garbled ${key}`)));
});

test("a damaged history costs only the history", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await seed(page, { [Object.keys(await stored(page)).find((key) => key.endsWith(".0"))]: "garbled" });
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expectDigits(page, PLAYED);
});

test("data from a newer version is left alone, and the player is told", async ({ page }) => {
  await seed(page, { "parlour.v2.sudoku": "from the future" });
  await expect(page.getByRole("alert")).toContainText("newer version");
  await upload(page, "test_load_near_solved.txt");
  await expectDigits(page, lineOf("test_load_near_solved.txt"));
  expect((await stored(page))["parlour.v2.sudoku"]).toBe("from the future");
});

test("storage of format 1 opens whole", async ({ page }) => {
  await seed(page, JSON.parse(textOf("formats/sudoku-storage-v1.json")));
  await expectSquare(page, 1, 4, "empty, centre marks 1");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Level")).toHaveValue("Hard");
  await expect(page.getByRole("timer", { includeHidden: true })).toHaveText(/^3:[2-5]/);
  await button(page, "Redo").click();
  await expectSquare(page, 1, 4, "empty, centre marks 1 6");
  await tool(page, "Return to bookmark");
  await expectSquare(page, 1, 4, "empty");
  await expectDigits(page, PLAYED);
  await button(page, "Best times").click();
  await expect(page.getByRole("dialog")).toContainText("3 solved · best 4:05");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
