import { listed, openTab, recentGames, shifted } from "./support/storage.js";
import { PUZZLE, SOLVED, expectDigits, lineOf, open, press, put, upload, uploadText } from "./support/sudoku.js";
import { button, chooseTheme, download, expect, expectAccessible, expectState, go, test } from "./support/test.js";

const PLAYED = put(PUZZLE, 1, 3, 5);
/** It lacks only the 5 of r1c3. */
const NEARLY = put(SOLVED, 1, 3, ".");

test("a half-played game outlasts 35 other puzzles and a date set back", async ({ page }) => {
  // First of all, since a fake clock cannot cancel a timer that the real one has set.
  await page.clock.install();
  await open(page);
  await press(page, 1, 3, 5);
  await button(page, "Blank board").click();
  await button(page, "Replace").click();
  await page.clock.setSystemTime("2020-01-01");
  for (let blanks = 1; blanks <= 35; blanks++) {
    const line = "0".repeat(blanks) + SOLVED.slice(blanks);
    await page.evaluate((line) => (location.hash = `#/sudoku/v1/${line}`), line);
    await page.waitForURL(/sudoku$/);
  }
  await button(page, "Recent games").click();
  await expect(recentGames(page)).toHaveCount(36);
  await expect(recentGames(page).first()).toHaveText(/^Classic Sudoku .*not begun .*on the board/);
  await recentGames(page).last().getByRole("button").first().click();
  await expectDigits(page, PLAYED);
  await button(page, "Undo").click();
  await expectDigits(page, PUZZLE);
});

test("Recent games filters, and deletes with an undo", async ({ page }) => {
  await open(page);
  await uploadText(page, NEARLY);
  await expectDigits(page, NEARLY);
  await press(page, 1, 3, 5);
  await button(page, "Recent games").click();
  await expect(recentGames(page)).toHaveText([/solved/, /not begun/]);
  await button(page, "Unfinished").click();
  await expect(recentGames(page)).toHaveText([/not begun/]);
  await button(page, "Delete Classic Sudoku").click();
  await expect(recentGames(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Undo deletion").click();
  await expect(recentGames(page)).toHaveText([/not begun/]);
});

test("a file shows what it holds and offers the earlier game, and the daily resumes", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await button(page, "Daily puzzle").click();
  await button(page, "Replace").click();
  await expect(page.locator('[data-value="5"]:not([aria-readonly])')).toHaveCount(0);
  await button(page, "Fill marks").click();
  await upload(page, "test_load.txt");
  await button(page, "Replace").click();
  await expectDigits(page, PUZZLE);
  await button(page, "Continue it").click();
  await expectDigits(page, PLAYED);
  await button(page, "Daily puzzle").click();
  await expect(page.getByRole("gridcell", { name: /centre marks/ }).first()).toBeVisible();
});

test("a large collection outlasts its tab, resumes its puzzles and leads to the next", async ({ page, context }) => {
  const lines = [NEARLY, PUZZLE, ...Array(2498).fill(shifted(PUZZLE, 1)), shifted(PUZZLE, 2)];
  await page.goto("./");
  await uploadText(page, lines.join("\n"));
  await listed(page).nth(1).click();
  await expectDigits(page, PUZZLE);
  await press(page, 1, 3, 5);
  await page.close();

  const tab = await openTab(context);
  await tab.getByLabel("Go to number").fill("2501");
  await tab.keyboard.press("Enter");
  await button(tab, "Replace").click();
  await expectDigits(tab, lines[2500]);
  await tab.getByLabel("Go to number").fill("1");
  await expect(listed(tab).nth(1)).toHaveText(/^Puzzle 2 \w+ 1%$/);
  await listed(tab).first().click();
  await expectDigits(tab, NEARLY);
  await press(tab, 1, 3, 5);
  await expect(listed(tab).first()).toContainText("solved");
  await button(tab, "Next puzzle").click();
  await expectDigits(tab, PLAYED);
});

test("picking the puzzle that a file has just opened afresh resumes its earlier game", async ({ page }) => {
  const file = [PUZZLE, NEARLY].join("\n");
  await page.goto("./");
  await uploadText(page, file);
  await expectDigits(page, PUZZLE);
  await press(page, 1, 3, 5);
  await uploadText(page, file);
  await button(page, "Replace").click();
  await expectDigits(page, PUZZLE);
  await listed(page).first().click();
  await expectDigits(page, PLAYED);
});

for (const [way, resume] of Object.entries({
  "its list": (page) => listed(page).first().click(),
  "the offer": (page) => button(page, "Continue it").click(),
})) {
  test(`a game begun from a link leads to the next puzzle of a collection, resumed from ${way}`, async ({ page }) => {
    await page.goto(`./#/sudoku/v1/${NEARLY}`);
    await expectDigits(page, NEARLY);
    await press(page, 1, 3, 9);
    await uploadText(page, [NEARLY, PUZZLE].join("\n"));
    await button(page, "Replace").click();
    await expectDigits(page, NEARLY);
    await resume(page);
    await expectDigits(page, put(NEARLY, 1, 3, 9));
    await press(page, 1, 3, 5);
    await button(page, "Next puzzle").click();
    await expectDigits(page, PUZZLE);
  });
}

test("several collections are kept, and sort by rating", async ({ page }) => {
  await page.goto("./");
  await uploadText(page, [PUZZLE, NEARLY].join("\n"), "first.txt");
  await expect(listed(page)).toHaveCount(2);
  await uploadText(page, [1, 2, 3].map((by) => shifted(PUZZLE, by)).join("\n"), "second.txt");
  await expect(listed(page)).toHaveCount(3);
  await button(page, "Recent games").click();
  await page.getByRole("button", { name: "first.txt" }).click();
  await page.getByRole("switch", { name: "Easiest first" }).click();
  await expect(listed(page)).toHaveText([/^Puzzle 2 Easy/, /^Puzzle 1/]);
  await button(page, "Recent games").click();
  await button(page, "Remove").last().click();
  await expect(button(page, "Remove")).toHaveCount(1);
  await button(page, "Undo removal").click();
  await expect(button(page, "Remove")).toHaveCount(2);
});

test("a solve is recorded though its rating never came", async ({ page }) => {
  await page.route("**/engine_bg.wasm", () => {});
  await page.goto(`./#/sudoku/v1/${NEARLY}`);
  await press(page, 1, 3, 5);
  await expectState(page, "solved");
  await button(page, "Blank board").click();
  await page.unrouteAll();
  await page.reload();
  await go(page, "Progress");
  await expect(page.getByRole("row", { name: "Easy 1 1" })).toBeVisible();
});

test("a backup moves everything to a new device, once, and a damaged one changes nothing", async ({
  page,
  browser,
  baseURL,
}) => {
  const cell = (page) => page.getByRole("grid", { name: "Tic-tac-toe board" }).getByRole("gridcell").first();
  await page.goto("./#/tic-tac-toe");
  await cell(page).click();
  await chooseTheme(page, "Dark");
  await page.goto("./#/sudoku");
  await uploadText(page, [PUZZLE, lineOf("test_load_near_solved.txt")].join("\n"));
  await expect(listed(page)).toHaveCount(2);
  await press(page, 1, 3, 5);
  await button(page, "Settings").click();
  const { text } = await download(page, "Back up everything");

  const other = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await other.goto("./");
  await uploadText(other, text.replace("r1c3e5", "r1c3e6"));
  await expect(other.getByRole("alert")).toContainText("backup is damaged");
  for (let time = 0; time < 2; time++) {
    await uploadText(other, text);
    await expect(other.getByRole("dialog")).toContainText("1 Sudoku game and 1 collection");
    await button(other, "Restore").click();
    await expectDigits(other, PLAYED);
  }
  await expect(listed(other)).toHaveCount(2);
  await expect(other.getByLabel("Theme")).toHaveValue("dark");
  await button(other, "Recent games").click();
  await expect(recentGames(other)).toHaveCount(1);
  await other.goto("./#/tic-tac-toe");
  await expect(cell(other)).toHaveAttribute("data-value", "X");
  await other.close();
});

test("a double tap on Delete deletes one game, which can be brought back after a reload", async ({ page }) => {
  await page.clock.install({ time: "2026-03-12T09:00:00Z" });
  await page.goto("./");
  for (const line of [1, 2, 3].map((by) => shifted(PUZZLE, by))) {
    await uploadText(page, line);
    await expectDigits(page, line);
  }
  await button(page, "Recent games").click();
  await expect(recentGames(page)).toHaveCount(3);
  const { x, y } = await button(recentGames(page).nth(1), "Delete Classic Sudoku").boundingBox();
  // The taps are 150 ms apart by the page's clock however slow the machine, and storage has real time to answer.
  await page.clock.pauseAt("2026-03-12T09:05:00Z");
  await page.mouse.click(x + 9, y + 9);
  await Promise.all([page.clock.runFor(150), page.waitForTimeout(150)]);
  await page.mouse.click(x + 9, y + 9);
  await page.clock.resume();
  await expect(recentGames(page)).toHaveCount(2);
  await page.reload();
  await button(page, "Recent games").click();
  await expect(recentGames(page)).toHaveCount(2);
  await button(page, "Recently deleted").click();
  await expectAccessible(page);
  await button(page, "Bring back").click();
  await button(page, "All").click();
  await expect(recentGames(page)).toHaveCount(3);
});

test("a collection's list follows a deletion, and another tab's moves and removal", async ({ page, context }) => {
  await page.goto("./");
  await uploadText(page, [PUZZLE, NEARLY].join("\n"));
  await expect(listed(page)).toHaveCount(2);
  const tab = await openTab(context);
  await listed(page).last().click();
  await expectDigits(page, NEARLY);
  await press(tab, 1, 3, 5);
  await press(tab, 1, 4, 7);
  await expect(listed(page).first()).toContainText("3%");
  await button(tab, "Recent games").click();
  await button(recentGames(tab).first(), "Delete Puzzle 1 of 2").click();
  for (const each of [page, tab]) await expect(listed(each).first()).not.toContainText("%");
  await button(tab, "Remove").click();
  await expect(listed(page)).toHaveCount(0);
});
