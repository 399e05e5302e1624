// The page's code and messages arrive in parts. Each may be late, or not come at all.
import { readdirSync } from "node:fs";
import { ROUTES } from "../../scripts/lib/first-board.js";
import { expectHistory, guess, setSecret } from "./support/guessing.js";
import { PUZZLE, board, coach, expectDigits, press, put, uploadText, visit } from "./support/sudoku.js";
import { button, download, expect, expectAccessible, expectState, go, test } from "./support/test.js";

const PLAYED = put(PUZZLE, 1, 3, 5);
const PART_FAILED = "Part of Parlour could not be loaded";

/** Matches the files of code that this part does not need. */
const otherThan = (part) => (url) => /\/part-/.test(url.pathname) && !url.pathname.includes(`-${part}-`);
/** Matches the part's own file of code. */
const only = (part) =>
  new RegExp(
    `/part-${{ sudoku: "practice-sudoku-tools", course: "course-practice" }[part] ?? part}-[0-9a-f]{16}\\.wasm`,
  );
const LATER_WORDS = /\/words-\w+-later-/;

/** Keeps these files waiting, and gives a function that lets them through. */
async function holdBack(page, ...patterns) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  for (const pattern of patterns) await page.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

test("Sudoku is played and resumed with every other part held back", async ({ page }) => {
  await holdBack(page, otherThan("sudoku"), LATER_WORDS);
  await visit(page);
  await press(page, 1, 3, 4, "u", 5);
  await expectDigits(page, PLAYED);
  await page.reload();
  await expectDigits(page, PLAYED);
  await button(page, "Undo").click();
  await expectDigits(page, PUZZLE);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Mastermind is played with every other part held back", async ({ page }) => {
  await holdBack(page, otherThan("games"), LATER_WORDS);
  await page.goto("./#/mastermind");
  await setSecret(page, "1234");
  await guess(page, "5243", "1234");
  await expectState(page, "won");
  await button(page, "New round").click();
  await expectState(page, "playing");
});

for (const [route, ready] of Object.entries(ROUTES)) {
  test(`what ${route} needs is fetched beside the core, and the rest unasked, each once`, async ({ page }) => {
    const asked = [];
    page.on("request", (request) =>
      asked.push(
        ...(request
          .url()
          .match(/(part|words)-[^/]+$/)
          ?.slice(0, 1) ?? []),
      ),
    );
    const release = await holdBack(page, "**/parlour-*_bg.wasm");
    await page.goto(`./#/${route}`, { waitUntil: "domcontentloaded" });
    await expect.poll(() => asked.some((file) => file.startsWith("words-"))).toBe(true);
    await page.evaluate(() => fetch("icon.svg").then(() => {}));

    const early = [...asked];
    const releaseRest = await holdBack(page, (url) => /\/(part|words)-/.test(url.pathname));
    release();
    await expect(page.locator(ready)).toBeAttached();
    releaseRest();
    const all = readdirSync("dist").filter((file) => /^(part-|words-en-)/.test(file));
    expect(early.length).toBeLessThan(all.length);
    await expect.poll(() => asked.toSorted()).toEqual(all.toSorted());
  });
}

test("a hint that is asked for before its code has come is given when it does", async ({ page }) => {
  const release = await holdBack(page, only("tools"));
  await visit(page);
  await button(page, "Hint").click();
  await expect(coach(page)).toHaveCount(0);
  release();
  await expect(coach(page)).toContainText("Where to look");
});

test("the other games leave the network to the engine, but come when they are asked for", async ({ page }) => {
  await holdBack(page, "**/workers-*/**");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit(page);
  await button(page, "Settings").click();
  await page.getByRole("dialog").press("Escape");
  expect(asked.filter((url) => only("games").test(url) || only("course").test(url))).toEqual([]);
  await go(page, "Mastermind");
  await expectState(page, "playing");
});

test("a game that is late says so, and can be left meanwhile", async ({ page }) => {
  const release = await holdBack(page, only("games"));
  await visit(page);
  await go(page, "Mastermind");
  await expect(page.getByText("Loading…")).toBeVisible();
  await expectAccessible(page);
  await go(page, "Sudoku");
  await press(page, 1, 3, 5);
  await expectDigits(page, PLAYED);
  await go(page, "Tic-tac-toe");
  release();
  await expect(page.getByRole("grid", { name: "Tic-tac-toe board" })).toBeVisible();
});

for (const [fate, pattern, answer] of [
  ["code is cut off", only("tools"), (route) => route.abort()],
  ["code is not found", only("tools"), (route) => route.fulfill({ status: 404 })],
  ["code is another file", only("tools"), (route) => route.fulfill({ contentType: "text/html", body: "Sign in" })],
  ["messages are cut off", LATER_WORDS, (route) => route.abort()],
]) {
  test(`when a part's ${fate}, the board plays on and Retry mends it`, async ({ page, faults }) => {
    await page.route(pattern, answer);
    // A worker's answer would try again by itself.
    await holdBack(page, "**/workers-*/**");
    await visit(page);
    await expect(page.getByRole("alert")).toContainText(PART_FAILED);
    await button(page, "Retry").click();
    await expect(page.getByRole("alert")).toContainText(PART_FAILED);
    await press(page, 1, 3, 5);
    await expectDigits(page, PLAYED);

    await button(page, "Dismiss").click();
    await button(page, "Settings").click();
    await expect(page.getByRole("alert")).toContainText(PART_FAILED);
    await page.unroute(pattern);
    await button(page, "Retry").click();
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await expect(page.getByText(PART_FAILED)).toHaveCount(0);
    expect(faults.splice(0).filter((fault) => !fault.startsWith("Failed to load resource"))).toEqual([]);
  });
}

test("when the first page's own part fails, the network's return mends it", async ({ page, faults }) => {
  await page.route(only("sudoku"), (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(PART_FAILED);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(board(page)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(faults.splice(0).filter((fault) => !fault.startsWith("Failed to load resource"))).toEqual([]);
});

test("a backup and a restore cover a game that has not been opened", async ({ page, browser, site }) => {
  await page.goto("./#/mastermind");
  await setSecret(page, "1234");
  await guess(page, "5243");
  await expectHistory(page, "5243 .+--");
  await go(page, "Sudoku");
  await page.reload();
  await button(page, "Settings").click();
  const { text } = await download(page, "Back up everything");

  const other = await browser.newPage({ serviceWorkers: "block" });
  await other.goto(site);
  await uploadText(other, text, "backup.txt");
  await button(other, "Restore").click();
  await expect(other.getByText("has been restored").first()).toBeAttached();
  await go(other, "Mastermind");
  await expectHistory(other, "5243 .+--");
  await other.close();
});
