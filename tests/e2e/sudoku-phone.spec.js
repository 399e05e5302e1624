// One screen at every size, and the first minute on it.
import {
  PUZZLE,
  board,
  expectDigits,
  expectSquare,
  having,
  key,
  panel,
  put,
  square,
  uploadText,
  visit,
} from "./support/sudoku.js";
import { button, expect, expectAccessible, test } from "./support/test.js";

const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Diabolical"];
const PAD = ["Erase", "Undo", "Hint"];

/** The names of those controls that are cut off, covered, or smaller than `least` pixels. */
const outOfReach = (controls, least = 24) =>
  controls.evaluateAll(
    (all, least) =>
      all
        .filter((control) => {
          const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
          const isOnTop = (y) => control.contains(document.elementFromPoint(left + width / 2, y));
          const fits = left >= 0 && right <= innerWidth && Math.min(width, height) >= least;
          return !(fits && isOnTop(top + 1) && isOnTop(bottom - 1));
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    least,
  );

async function expectInReach(page, names, least) {
  const controls = page.getByRole("button", { name: new RegExp(`^(${names.join("|")})$`) });
  await expect(controls).toHaveCount(names.length);
  expect(await outOfReach(controls, least)).toEqual([]);
}

const scrolls = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
  });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("the ways in are all in view, and one tap deals a puzzle", async ({ page }) => {
    await page.goto("./");
    await expectInReach(page, ["Daily puzzle", "New puzzle", ...LEVELS, "Start", "How to play"]);
    expect(await outOfReach(page.locator("label", { hasText: "Load puzzle" }))).toEqual([]);
    await expectAccessible(page);
    await button(page, "Medium").tap();
    await expect(having(page, "aria-readonly").first()).toBeVisible();
    await expect(button(page, "Medium")).toHaveClass("link");
  });

  test("a newcomer has digits, Notes, Erase, Undo and Hint, and a menu for the rest", async ({ page }) => {
    await visit(page);
    await square(page, 1, 3).tap();
    await expect(page.locator(".pad > :visible:not(.keys)")).toHaveText(["Erase", "Undo", "Notes", "Hint"]);
    await page.getByRole("switch", { name: "Notes" }).tap();
    await key(page, 5).tap();
    await expectSquare(page, 1, 3, "empty, centre marks 5");
    await button(page, "Menu").tap();
    await expectAccessible(page);
    await button(page, "Fill marks").tap();
    await expectSquare(page, 1, 4, "empty, centre marks 1 2 6 7");
    await expect(button(page, "Menu")).toBeFocused();
  });

  // 640 × 360 is also a desktop window at 200% zoom.
  for (const [width, height] of [
    [320, 454],
    [375, 553],
    [360, 640],
    [540, 360],
    [640, 360],
    [844, 390],
  ]) {
    test(`at ${width} × ${height} nothing on the welcome screen is cut off`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto("./");
      await expectInReach(page, ["Daily puzzle", ...LEVELS, "Start"]);
      const rows = page.getByRole("switch", { name: "Type in rows" });
      expect(await outOfReach(rows)).toEqual([]);
      await rows.tap();
      await expectInReach(page, ["Start", "Skip"]);
      expect(await outOfReach(rows)).toEqual([]);
    });

    test(`at ${width} × ${height} the board holds still, and nothing covers the pad`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await visit(page);
      const before = await board(page).boundingBox();
      await square(page, 1, 3).tap();
      await key(page, 5).tap();
      await expectDigits(page, put(PUZZLE, 1, 3, 5));
      await button(page, "Hint").tap();
      await expectInReach(page, ["Explain", "Menu", "Pause"]);
      await uploadText(page, "not a puzzle");
      await expect(page.getByRole("alert")).toBeInViewport();

      await expectInReach(page, PAD, 44);
      expect(await outOfReach(panel(page).getByRole("button"), 44)).toEqual([]);
      expect(await outOfReach(board(page))).toEqual([]);
      expect(await board(page).boundingBox()).toEqual(before);
      expect(await scrolls(page)).toBe(false);
      await button(page, "Menu").tap();
      await expect(page.getByRole("link", { name: "Mastermind" })).toBeInViewport();
    });
  }
});

test("at 1280 px every control of the contract is in view, and a larger window enlarges the board", async ({
  page,
}) => {
  await visit(page);
  const first = ["Save puzzle", "Blank board", "Edit puzzle", "New puzzle", "Redo", ...PAD];
  const second = ["Daily puzzle", "Fill marks", "Pause", "Recent games", "Share and print", "Settings", "Analyse"];
  await expectInReach(page, [...first, ...second]);
  await expect(page.getByRole("switch", { name: "Show candidates" })).toBeInViewport();
  expect(await scrolls(page)).toBe(false);
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect((await board(page).boundingBox()).width).toBeGreaterThan(950);
});

test("on a short phone the path has most of the card, and a dialog opens at its top", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page);
  await button(page, "Menu").press("Enter");
  await button(page, "Analyse").press("Enter");
  await expect(page.locator(".steps > li").first()).toBeInViewport();
  expect((await page.locator(".analysis").boundingBox()).width).toBeGreaterThan(180);
  for (const name of ["Menu", "Share and print", "Print a booklet"]) await button(page, name).press("Enter");
  await expect(page.getByRole("dialog").getByRole("heading", { name: /booklet/ })).toBeInViewport();
});
