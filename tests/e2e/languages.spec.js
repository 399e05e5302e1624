// Which language a visitor gets, what a change of it keeps, and whether its words fit. They are read
// from the catalogues, so a better translation breaks no test.
import { readFileSync } from "node:fs";
import { languageTags, plainText, readCatalogue } from "../../scripts/lib/catalogue.js";
import { faultsOf } from "../../scripts/lib/translation.js";
import { misfits } from "./support/fit.js";
import { drawn } from "./support/pictures.js";
import { PUZZLE, expectDigits, put, square, visit } from "./support/sudoku.js";
import { button, expect, expectState, test } from "./support/test.js";

const catalogues = Object.fromEntries(languageTags().map((tag) => [tag, readCatalogue(tag)]));
const word = (tag, id) => plainText(catalogues[tag], id);
const named = (page, tag, id, role = "button") => page.getByRole(role, { name: word(tag, id), exact: true });

/** A control of the Menu, which this opens. */
async function inMenu(page, tag, id, role) {
  await named(page, tag, "menu_button").press("Enter");
  return named(page, tag, id, role);
}
const LINK = `./#/sudoku/v1/${PUZZLE.replaceAll(".", "0")}`;

async function openSettings(page, tag) {
  await (await inMenu(page, tag, "dialog_settings")).click();
  return named(page, tag, "language_label", "combobox");
}

for (const [locale, tag] of [
  ["de-AT", "de"],
  ["es-MX", "es"],
  ["fr-CA", "fr"],
  ["ja-JP", "ja"],
  ["zh-CN", "zh-Hans"],
  ["fi-FI", "en"],
]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test(`gets ${tag} alone, and it fits a small phone`, async ({ page }) => {
      const fetched = new Set();
      page.on("request", (request) => fetched.add(request.url().match(/words-(.+)-\w+-\w+\.txt/)?.[1] ?? tag));
      for (const route of [LINK, "./#/today", "./#/progress", "./#/sudoku/learn", "./#/mastermind"]) {
        await page.goto(route);
        await expect(named(page, tag, "menu_button")).toBeVisible();
        await expect(page.locator(".page-loading")).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(360);
      }
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      expect([...fetched]).toEqual([tag]);
    });
  });
}

for (const [locale, tag] of [
  ["zh-TW", "zh-Hant"],
  ["zh-CN", "zh-Hans"],
]) {
  test.describe(`${locale}, in a build with both scripts`, () => {
    // The page's policy would refuse the changed script.
    test.use({ locale, bypassCSP: true });

    test(`gets ${tag}`, async ({ page, site }) => {
      const addHant = (_, json) => {
        const build = JSON.parse(json);
        build.languages["zh-Hant"] = build.languages["zh-Hans"];
        return `boot.start(${JSON.stringify(build)})</script>`;
      };
      const body = readFileSync("dist/index.html", "utf8").replace(/boot\.start\((\{.*?)\)<\/script>/, addHant);
      await page.route(site, (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto("./");
      await expectState(page, "normal");
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
    });
  });
}

const expectFit = async (page, where) => expect.soft(await misfits(page), where).toEqual([]);
const headline = (page) => page.locator(".headline");

async function turnOn(page, tag, ...ids) {
  await openSettings(page, tag);
  for (const id of ids) await page.getByRole("switch", { name: word(tag, id) }).press("Space");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Opens each of these dialogs, and checks that its words fit. */
async function expectDialogsToFit(page, tag, ...ids) {
  for (const id of ids) {
    await (await inMenu(page, tag, id)).press("Enter");
    await expect(page.getByRole("dialog").getByRole("button").first()).toBeVisible();
    await expectFit(page, id);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
}

for (const [tag, date, monday] of [
  ["de", /Mittwoch, 30\.\sSeptember/, "Mo"],
  ["es", /miércoles 30 de septiembre/, "lun"],
  ["fr", /mercredi 30 septembre/, "lun."],
]) {
  test.describe(`the longer words of ${tag}`, () => {
    test.use({ locale: tag, timezoneId: "UTC", reducedMotion: "reduce", viewport: { width: 360, height: 640 } });
    test.beforeEach(({ page }) => page.clock.setFixedTime("2026-09-30T09:00:00Z"));

    test("fit Sudoku, its Menu and its dialogs with larger text", async ({ page }) => {
      await page.goto(LINK);
      await openSettings(page, tag);
      await page.getByRole("switch", { name: word(tag, "setting_large_text") }).click();
      await expectFit(page, "Settings");
      await page.keyboard.press("Escape");
      await page.getByRole("gridcell").nth(2).click();
      await page.keyboard.press("4");
      await expectState(page, "invalid");
      await expectFit(page, "a repeated digit");
      await page.keyboard.press("u");
      await named(page, tag, "command_hint").click();
      await named(page, tag, "coach_explain").click();
      await expect(named(page, tag, "coach_apply")).toBeVisible();
      await expectFit(page, "a hint");
      await named(page, tag, "menu_button").click();
      await expectFit(page, "Menu");
      await page.keyboard.press("Escape");
      await expectDialogsToFit(page, tag, "dialog_more", "dialog_share_and_print", "dialog_keyboard");
    });

    test("fit the check of a picture and the editor", async ({ page }) => {
      await page.goto("./");
      await expectState(page, "normal");
      await page.locator("input[type=file]").first().setInputFiles(drawn("killer.png").file);
      await expect(named(page, tag, "picture_compare")).toBeVisible();
      await expectFit(page, "a picture");
      await named(page, tag, "editor_open").click();
      await expect(named(page, tag, "editor", "region")).toBeVisible();
      await expectFit(page, "the editor");
    });

    test("fit the title of the daily anti-knight, with its rating and larger text", async ({ page }) => {
      await page.clock.setFixedTime("2026-09-27T09:00:00Z");
      await page.goto("./#/today");
      await page.locator(".other-kinds .dailies button").last().click();
      await expect(page.locator(".status-bar .level")).toBeEnabled();
      await expectFit(page, "a phone");
      await turnOn(page, tag, "setting_expert_tools", "setting_large_text");
      await expect(page.locator(".status-bar")).toContainText(/\d[.,]\d.*27/);
      await expectFit(page, "a phone, with both settings");
      await page.setViewportSize({ width: 1280, height: 720 });
      await expect(named(page, tag, "deal_kind", "combobox")).toBeVisible();
      await expectFit(page, "a wide window");
    });

    test("fit a variant's note on its solutions in a wide window", async ({ page }) => {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.goto("./#/sudoku/v3/2x2-1000000000000002");
      await expect(page.locator(".status-bar")).toContainText(word(tag, "set_up_several_solutions"));
      await expectFit(page, "several solutions");
    });

    test("fit a picture's warning, with a collection open and the expert tools", async ({ page }) => {
      await page.goto("./");
      await turnOn(page, tag, "setting_expert_tools");
      const input = page.locator("input[type=file]").first();
      await input.setInputFiles({
        name: "a.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(`${PUZZLE}\n${put(PUZZLE, 1, 3, 5)}\n${PUZZLE}`),
      });
      await expect(page.locator(".collection")).toBeVisible();
      await input.setInputFiles(drawn("drawings.png").file);
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
      const compare = await named(page, tag, "picture_compare").boundingBox();
      const edit = await named(page, tag, "editor_open").boundingBox();
      expect(compare.y + compare.height).toBeLessThanOrEqual(edit.y);
    });

    test("fit Today and Progress, which have the language's date and week", async ({ page }) => {
      await page.goto("./#/today");
      await expect(page.getByRole("heading", { name: date })).toBeVisible();
      await expect(named(page, tag, "command_new_puzzle")).toBeVisible();
      await expectFit(page, "Today");
      await page.goto("./#/progress");
      await expect(page.locator(".calendar th").first()).toHaveText(monday);
      await expectFit(page, "Progress");
    });

    test("fit Mastermind, whose review has a decimal comma", async ({ page }) => {
      const submit = async (text) => {
        await page.locator("#prompt").fill(text);
        await page.keyboard.press("Enter");
      };
      const choose = async (id) => {
        await (await inMenu(page, tag, "guessing_mode", "combobox")).selectOption({ label: word(tag, id) });
        if (await page.locator(".menu").isVisible()) await page.keyboard.press("Escape");
      };
      await page.goto("./#/mastermind");
      await (await inMenu(page, tag, "guessing_daily")).click();
      await expect(headline(page)).toContainText(date);
      await expectFit(page, "the daily round");
      await choose("guessing_mode_friend");
      for (const code of ["1234", "1562", "2143", "1234"]) await submit(code);
      await named(page, tag, "guessing_review").click();
      await named(page, tag, "round_show_figures", "switch").press("Space");
      await expect(page.getByRole("dialog")).toContainText(/ 2,48 .* 2,24\./);
      await expectFit(page, "the review");
      await page.keyboard.press("Escape");
      await choose("guessing_mode_computer");
      await named(page, tag, "guessing_withhold").click();
      await expect(named(page, tag, "guessing_field_answer", "textbox")).toBeVisible();
      await expectFit(page, "answering the computer");
    });
  });
}

/** Each stroke is what the layout makes of a key, the key's place, and the modifiers held. */
for (const [layout, strokes] of Object.entries({
  QWERTZ: {
    five: ["5", "Digit5"],
    seven: ["7", "Digit7"],
    undo: ["z", "KeyY", "ctrlKey"],
    redo: ["y", "KeyZ", "ctrlKey"],
    notes: ["m", "KeyM"],
    help: ["?", "Minus", "shiftKey"],
    nextTool: ["]", "Digit9", "ctrlKey", "altKey"],
  },
  AZERTY: {
    five: ["(", "Digit5"],
    seven: ["7", "Digit7", "shiftKey"],
    undo: ["z", "KeyW", "ctrlKey"],
    redo: ["y", "KeyY", "ctrlKey"],
    notes: ["m", "Semicolon"],
    help: ["?", "KeyM", "shiftKey"],
    nextTool: ["]", "Minus", "ctrlKey", "altKey"],
  },
})) {
  test(`digits and shortcuts work on ${layout}`, async ({ page }) => {
    const strike = ([key, code, ...held]) =>
      page
        .locator(":focus")
        .dispatchEvent("keydown", { key, code, ...Object.fromEntries(held.map((it) => [it, true])) });
    await visit(page);
    await square(page, 1, 3).click();
    for (const [name, digit] of Object.entries({ five: 5, seven: 7, undo: 5, redo: 7 })) {
      await strike(strokes[name]);
      await expectDigits(page, put(PUZZLE, 1, 3, digit));
    }
    await strike(strokes.notes);
    await expect(page.getByRole("switch", { name: "Notes" })).toBeChecked();
    await strike(strokes.help);
    await expect(page.getByRole("dialog", { name: "Keyboard" })).toBeVisible();
    await page.keyboard.press("Escape");
    await button(page, "Set a puzzle").click();
    await button(page, "Replace").press("Enter");
    await expect(page.getByRole("region", { name: "Editor" })).toBeVisible();
    await square(page, 1, 1).focus();
    await strike(strokes.nextTool);
    await expect(page.getByRole("radio", { name: "Cage", exact: true })).toBeChecked();
  });
}

test("a change of language keeps an open hint, a round and a half-typed guess", async ({ page }) => {
  await visit(page);
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await (await openSettings(page, "en")).selectOption("fr");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.keyboard.press("Escape");
  await named(page, "fr", "coach_apply").click();
  await expect(page.getByRole("gridcell").nth(19)).toHaveAttribute("data-value", "3");

  await page.goto("./#/mastermind");
  await named(page, "fr", "guessing_field_guess", "textbox").fill("1111");
  await page.keyboard.press("Enter");
  await page.keyboard.type("23");
  await (await inMenu(page, "fr", "language_label", "combobox")).selectOption("es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.keyboard.press("Escape");
  await expect(named(page, "es", "guessing_field_guess", "textbox")).toHaveValue("23");
  await expect(page.locator("[data-guess]")).toHaveAttribute("data-guess", "1111");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("the first screen and its messages need no WebAssembly", async ({ page, faults }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("./#/bulls-and-cows");
    await expect(page.getByRole("alert")).toContainText(word("de", "start_failed"));
    await expect(named(page, "de", "header_today", "link")).toBeVisible();
    await expect(page).toHaveTitle(`${word("de", "page_bulls_and_cows")} · Parlour`);
    faults.length = 0;
  });

  test("another language is chosen at once, loses nothing, and is remembered", async ({ page }) => {
    await page.goto(LINK);
    const square = page.getByRole("gridcell").nth(PUZZLE.indexOf("."));
    await square.click();
    await page.keyboard.press("5");
    await page.evaluate(() => (window.isSameVisit = true));
    await (await openSettings(page, "de")).selectOption("ja");
    await expect(named(page, "ja", "language_label", "combobox")).toBeFocused();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await page.keyboard.press("Escape");
    await expect(square).toHaveAttribute("data-value", "5");
    await expect(square).toHaveAttribute("aria-selected", "true");
    expect(await page.evaluate(() => [window.isSameVisit, localStorage["parlour.language"]])).toEqual([true, "ja"]);
    await page.reload();
    await expect(await openSettings(page, "ja")).toHaveValue("ja");
  });

  test.describe("offline", () => {
    test.use({ serviceWorkers: "allow" });

    test("the page plays in German, and has cached no other language", async ({ page, context }) => {
      await page.goto(LINK);
      await expect(page.getByText(word("de", "works_offline"))).toBeVisible({ timeout: 40_000 });
      const cached = await page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map(({ url }) => url);
      });
      expect(cached.filter((url) => /words-(?!de-)/.test(url))).toEqual([]);
      await context.setOffline(true);
      await page.goto("./#/mastermind");
      await page.reload();
      await expectState(page, "playing");
      await expect(named(page, "de", "menu_button")).toBeVisible();
    });
  });
});

test("a message that is missing, unused or malformed is a fault of its translation", () => {
  const english = "a = A\nb = { $count } B\nc = C\nd = { $is ->\n [true] D\n *[false] E\n}\n";
  expect(faultsOf(english, english)).toEqual([]);
  expect(faultsOf("b = { $number }\nc = { C\nd = D\ne = E\n", english)).toEqual([
    "This is malformed: c = { C",
    "b lacks $count.",
    "b cannot use $number.",
    "d lacks $is [true].",
    "e is not used.",
    "a is missing.",
    "c is missing.",
  ]);
});
