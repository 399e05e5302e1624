// Japanese and Chinese: typing through an input method, and text that has no spaces.
import { plainText, readCatalogue } from "../../scripts/lib/catalogue.js";
import { drag, openEditor, take } from "./support/clues.js";
import { misfits } from "./support/fit.js";
import { choose, enter, expectHistory, field, history, open } from "./support/guessing.js";
import { PUZZLE, SOLVED, coach, expectDigits, put, square, uploadText, visit } from "./support/sudoku.js";
import { button, expect, test } from "./support/test.js";

const catalogues = { ja: readCatalogue("ja"), "zh-Hans": readCatalogue("zh-Hans") };
const word = (tag, id) => plainText(catalogues[tag], id);
const fullWidth = (text) => text.replace(/[!-~]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0));

/** Presses the key at this place, as an input method reports it. */
const strike = (page, key, code) => page.locator(":focus").dispatchEvent("keydown", { key, code });

/** Builds the text up in the focused field a character at a time, and then commits it. */
async function compose(page, text) {
  const session = await page.context().newCDPSession(page);
  for (let end = 1; end <= text.length; end++) {
    await session.send("Input.imeSetComposition", { text: text.slice(0, end), selectionStart: end, selectionEnd: end });
  }
  await session.send("Input.insertText", { text });
}

test.describe("through an input method", () => {
  test("the board takes digits and shortcuts", async ({ page }) => {
    await visit(page);
    await square(page, 1, 3).click();
    await strike(page, "５", "Digit5");
    await expectDigits(page, put(PUZZLE, 1, 3, 5));
    await strike(page, "Process", "Digit7");
    await expectDigits(page, put(PUZZLE, 1, 3, 7));
    await strike(page, "う", "KeyU");
    await expectDigits(page, put(PUZZLE, 1, 3, 5));
    await strike(page, "Process", "KeyH");
    await expect(coach(page)).toBeVisible();
  });

  test("the editor takes a sum, and changes its tool", async ({ page }) => {
    await openEditor(page);
    await take(page, "Cage");
    await drag(page, [1, 1], [1, 2]);
    await strike(page, "１", "Numpad1");
    await strike(page, "０", "Numpad0");
    await expect(square(page, 1, 1)).toHaveAccessibleName(/totals 10/);
    await strike(page, "】", "BracketRight");
    await expect(page.getByRole("radio", { name: "Region", exact: true })).toBeChecked();
  });

  test("a guess and a move are composed and played", async ({ page }) => {
    await open(page, "bulls-and-cows");
    await field(page).focus();
    await compose(page, "１２４５");
    await page.keyboard.press("Enter");
    await expectHistory(page, "1245 2A1B");
    await page.goto("./#/tic-tac-toe");
    await field(page, "Your move").focus();
    await compose(page, "１、２");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("gridcell").nth(5)).toHaveAttribute("data-value", "X");
  });

  test("the computer's guess is answered at full width", async ({ page }) => {
    await page.goto("./#/bulls-and-cows");
    await choose(page, "Mode", "Computer guesses");
    await button(page, "Keep it in my head").click();
    await expect(page.getByRole("status")).toContainText("Answer guess 1");
    await enter(page, "Your answer", "１Ａ２Ｂ");
    await expect(history(page).first()).toHaveAttribute("data-answer", "1A2B");
  });

  test("full-width puzzles open, and so does one of them by its number", async ({ page }) => {
    const last = put(SOLVED, 1, 3, ".");
    await page.goto("./");
    await uploadText(page, `${fullWidth(PUZZLE)}\n${fullWidth(last).replace("．", "。")}\n`);
    await expectDigits(page, PUZZLE);
    await enter(page, "Go to number", "２");
    await expectDigits(page, last);
  });
});

for (const [locale, date, firstWeekday] of [
  ["ja-JP", "3月12日(木)", "日"],
  ["zh-CN", "3月12日 星期四", "一"],
  ["zh-TW", "3月12日 星期四", "一"],
]) {
  test.describe(locale, () => {
    test.use({ locale, timezoneId: "UTC", viewport: { width: 360, height: 640 } });

    test("dates and weeks are the language's", async ({ page }) => {
      await page.clock.setFixedTime("2026-03-12T09:00:00Z");
      await page.goto("./#/today");
      await expect(page.getByText(date).first()).toBeVisible();
      await page.goto("./#/progress");
      await expect(page.getByRole("columnheader").first()).toHaveText(firstWeekday);
    });

    test("no space stands between sentences", async ({ page }) => {
      for (const [route, words] of [
        ["sudoku/learn/hidden-single", ".explanation p"],
        ["sudoku/learn/hidden-single/practise", ".judgement"],
        ["mastermind", ".headline"],
      ]) {
        await page.goto(`./#/${route}`);
        await expect(page.locator(words)).toHaveText(/。\S/);
        await expect(page.locator(words)).not.toHaveText(/。\s+\S/);
      }
    });
  });
}

for (const tag of ["ja", "zh-Hans"]) {
  test.describe(`${tag} on a small phone`, () => {
    test.use({ locale: tag, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    const named = (page, id, role = "button") => page.getByRole(role, { name: word(tag, id), exact: true });
    const pressInMenu = async (page, id) => {
      await named(page, "menu_button").press("Enter");
      await named(page, id).press("Enter");
    };

    test("the Menu's choices fit with larger text", async ({ page }) => {
      await page.goto("./");
      await expect(page.getByRole("status")).toBeVisible();
      await pressInMenu(page, "dialog_settings");
      await page.getByRole("switch", { name: word(tag, "setting_large_text") }).press("Space");
      await page.keyboard.press("Escape");
      await named(page, "menu_button").press("Enter");
      await expect(named(page, "deal_kind", "combobox")).toBeVisible();
      await expect.poll(() => misfits(page)).toEqual([]);
    });

    test("Mastermind's longest subtitles fit", async ({ page }) => {
      await page.goto("./#/mastermind");
      for (const id of ["guessing_daily", "crack_name"]) {
        await expect(page.getByRole("status")).toBeVisible();
        await pressInMenu(page, id);
        await expect(page.getByRole("status")).toContainText(word(tag, id));
        await expect.poll(() => misfits(page)).toEqual([]);
      }
    });
  });
}

test.describe("offline in Japanese", () => {
  test.use({ locale: "ja-JP", serviceWorkers: "allow" });

  test("a lesson that was never opened has its words", async ({ page, context }) => {
    await page.goto("./");
    await expect(page.getByText(word("ja", "works_offline"))).toBeVisible({ timeout: 40_000 });
    await context.setOffline(true);
    await page.goto("./#/sudoku/learn/x-wing");
    await page.reload();
    await expect(page.getByText(word("ja", "lesson_x_wing_tip"))).toBeVisible();
    await expect(page.locator(".explanation p")).toContainText("消せます");
  });
});
