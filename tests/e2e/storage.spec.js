import {
  FAULTS,
  database,
  expectInDatabase,
  listed,
  openTab,
  recentGames,
  setHidden,
  shifted,
} from "./support/storage.js";
import {
  PUZZLE,
  SOLVED,
  board,
  expectDigits,
  expectSquare,
  flip,
  open,
  press,
  put,
  textOf,
  tool,
  upload,
  uploadText,
} from "./support/sudoku.js";
import { button, chooseTheme, download, expect, go, seed, test } from "./support/test.js";

const PLAYED = put(PUZZLE, 1, 3, 5);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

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

test("a paused game is still paused after a reload", async ({ page }) => {
  await open(page);
  await button(page, "Pause").click();
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await expect(board(page)).toHaveAttribute("inert");
});

test("a link outlasts a reload while its question is open", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await page.goto(`./#/sudoku/v1/${SOLVED}`);
  await expect(button(page, "Replace")).toBeVisible();
  await page.reload();
  await button(page, "Replace").click();
  await expectDigits(page, SOLVED);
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

test("two tabs that move at the same instant lose no move", async ({ page, context }) => {
  // Neither hears of the other's move before it makes its own.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await open(page);
  const tab = await openTab(context);
  await press(tab, 1, 3, 5);
  await expectInDatabase(tab, /r1c3e5/);
  await press(page, 1, 4, 7);
  await expectDigits(page, put(PLAYED, 1, 4, 7));
  await tab.reload();
  await expectDigits(tab, put(PLAYED, 1, 4, 7));
});

test("time spent in a second tab is on the clock of the first", async ({ page, context }) => {
  await context.clock.install();
  await open(page);
  await setHidden(page, true);
  const tab = await openTab(context);
  await context.clock.runFor(45_000);
  await expect(tab.getByRole("timer")).toHaveText(/^0:[45]\d/);
  await expectInDatabase(tab, /time: 0:[45]\d/);
  await tab.close();
  await setHidden(page, false);
  await expect(page.getByRole("timer")).toHaveText(/^0:[45]\d/);
});

const failing = async (page, names) => {
  for (const name of names) await page.addInitScript(`({ ${FAULTS[name]} }).${name}()`);
};

for (const faults of [
  ["localBlocked", "databaseBlocked"],
  ["localFull", "databaseFull"],
]) {
  test(`with ${faults.join(" and ")}, everything plays and one notice says so`, async ({ page }) => {
    await failing(page, faults);
    await open(page);
    await press(page, 1, 3, 5, 6, "u");
    await expectDigits(page, PLAYED);
    await go(page, "Tic-tac-toe");
    await page.getByRole("grid", { name: "Tic-tac-toe board" }).getByRole("gridcell").first().click();
    await expect(page.getByRole("alert")).toHaveText([/blocked or full/]);
    await page.goBack();
    await button(page, "Blank board").click();
    await expect(page.getByRole("dialog")).toContainText("may be lost");
  });
}

test("with local storage alone blocked, everything is kept and nothing is said", async ({ page }) => {
  await failing(page, ["localBlocked"]);
  await open(page);
  await chooseTheme(page, "Dark");
  await press(page, 1, 3, 5);
  await expectInDatabase(page, "r1c3e5");
  await page.reload();
  await expectDigits(page, PLAYED);
  await expect(page.getByLabel("Theme")).toHaveValue("dark");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("moves made while the database is full survive a reload, with the undo history", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await failing(page, ["databaseFull"]);
  await page.reload();
  await press(page, 1, 4, 7);
  await expect(page.getByRole("alert")).toHaveText([/blocked or full/]);
  await page.reload();
  await expectDigits(page, put(PLAYED, 1, 4, 7));
  await press(page, 1, 4, "u", "u");
  await expectDigits(page, PUZZLE);
});

const LOSSES = {
  "the browser closes it": () => globalThis.connections.forEach((connection) => connection.close()),
  "the database is deleted": () => new Promise((resolve) => (indexedDB.deleteDatabase("parlour").onsuccess = resolve)),
  "its transactions fail": () => globalThis.connections.forEach((connection) => (connection.isLost = true)),
};

for (const [cause, lose] of Object.entries(LOSSES)) {
  test(`a connection is opened again when ${cause}`, async ({ page }) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      globalThis.connections = new Set();
      IDBDatabase.prototype.transaction = function (...scope) {
        const begun = transaction.apply(this, scope);
        globalThis.connections.add(this);
        if (this.isLost) queueMicrotask(() => begun.abort());
        return begun;
      };
    });
    await open(page);
    await press(page, 1, 3, 5);
    await page.evaluate(lose);
    await press(page, 1, 4, 7);
    await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
    await expectInDatabase(page, />r1c3e5.*>r1c4e7/s);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("collections that a full database refused are listed, and are in the backup", async ({ page, context }) => {
  await failing(page, ["databaseFull"]);
  await page.goto("./");
  await uploadText(page, [PUZZLE, shifted(PUZZLE, 1)].join("\n"), "first.txt");
  await expect(listed(page)).toHaveCount(2);
  await uploadText(page, [2, 3, 4].map((by) => shifted(PUZZLE, by)).join("\n"), "second.txt");
  await expect(listed(page)).toHaveCount(3);
  await button(page, "Recent games").click();
  await page.getByRole("button", { name: "first.txt" }).click();
  await expect(listed(page)).toHaveCount(2);
  await button(page, "Settings").click();
  const { text } = await download(page, "Back up everything");
  await page.close();

  const tab = await openTab(context);
  await uploadText(tab, text);
  await expect(tab.getByRole("dialog")).toContainText("2 collections");
  await button(tab, "Restore").click();
  await expect(listed(tab)).toHaveCount(2);
});

test("damaged data is kept aside, and a damaged log costs only the log", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await button(page, "Pause").click();
  const logKey = async () => Object.keys(await database(page)).find((key) => key.endsWith("/000000"));
  await expectInDatabase(page, "paused: true");
  const garbled = { [await logKey()]: "garbled" };
  await database(page, garbled);
  await seed(page, { "parlour.v1.sudoku.settings": "garbled" });
  await expect(page.getByRole("alert")).toHaveText([/damaged/]);
  // Even the pause is kept.
  await button(page, "Resume").click();
  await expectDigits(page, PLAYED);
  await press(page, 1, 4, 7);
  expect(await database(page)).toMatchObject(garbled);
  expect(Object.values(await stored(page))).toContain("garbled");
});

test("data from a newer version is left alone, and the player is told", async ({ page }) => {
  await open(page);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("parlour", 2).onsuccess = resolve)));
  const before = await database(page);
  await press(page, 1, 4, 7);
  await expect(page.getByRole("alert")).toHaveText([/newer version/]);
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText([/newer version/]);
  await press(page, 1, 3, 5);
  expect(await database(page)).toEqual(before);
});

const FORMAT_1 = JSON.parse(textOf("formats/sudoku-storage-v1.json"));

test("what a tab of format 1 changes later is taken in, and its keys stay", async ({ page, context }) => {
  await seed(page, FORMAT_1);
  await expectSquare(page, 1, 4, "empty, centre marks 1");
  // Until its rating is stored, this tab's longer log would outweigh the other's Redo.
  await expectInDatabase(page, "level: easy");
  const head = "parlour.v1.sudoku.game.42";
  const later = { ...FORMAT_1, [head]: FORMAT_1[head].replace("centre 1", "centre 16").replace("done: 2", "done: 3") };
  await seed(await context.newPage(), later);
  await expectSquare(page, 1, 4, "empty, centre marks 1 6");
  await button(page, "Recent games").click();
  await expect(recentGames(page)).toHaveCount(1);
  expect(await stored(page)).toMatchObject(later);
});

test("storage of format 1 opens whole", async ({ page }) => {
  await seed(page, FORMAT_1);
  await expectSquare(page, 1, 4, "empty, centre marks 1");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Level")).toHaveValue("Hard");
  await expect(page.getByRole("timer", { includeHidden: true })).toHaveText(/^3:[2-5]/);
  await button(page, "Redo").click();
  await expectSquare(page, 1, 4, "empty, centre marks 1 6");
  await tool(page, "Return to bookmark");
  await expectSquare(page, 1, 4, "empty");
  await expectDigits(page, PLAYED);
  await go(page, "Progress");
  await expect(page.getByRole("row", { name: /^Easy \d 3 4:05/ })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("damaged totals are set aside and rebuilt, and the game resumes", async ({ page }) => {
  await seed(page, FORMAT_1);
  await expectDigits(page, PLAYED);
  await database(page, { totals: "garbled" });
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText([/damaged/]);
  await expectDigits(page, PLAYED);
  await go(page, "Progress");
  await expect(page.getByRole("row", { name: /^Easy \d 3 4:05/ })).toBeVisible();
  expect(Object.values(await database(page))).toContain("garbled");
});

test("while another tab holds the database, the page says that it waits, and then goes on", async ({
  page,
  context,
}) => {
  await open(page);
  await press(page, 1, 3, 5);
  await expectInDatabase(page, "r1c3e5");
  await page.evaluate(async () => {
    const request = indexedDB.open("parlour");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const table = request.result.transaction("texts", "readwrite").objectStore("texts");
    const hold = () => globalThis.released || (table.get("open").onsuccess = hold);
    hold();
  });
  const tab = await context.newPage();
  await tab.goto("./");
  await expect(tab.getByRole("alert")).toContainText("Another tab may be holding it", { timeout: 15_000 });
  await page.evaluate(() => (globalThis.released = true));
  await expectDigits(tab, PLAYED);
  await expect(tab.getByRole("alert")).toHaveCount(0);
});

test("an idle game is written every ten seconds", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await press(page, 1, 3, 5);
  await expectInDatabase(page, /r1c3e5.*level: easy/s);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.saves = 0;
    IDBObjectStore.prototype.put = function (text, key) {
      if (key.endsWith("/state")) globalThis.saves++;
      return put.call(this, text, key);
    };
  });
  for (let second = 0; second < 35; second++) await page.clock.runFor(1000);
  const saves = () => page.evaluate(() => globalThis.saves);
  await expect.poll(saves).toBeGreaterThanOrEqual(3);
  expect(await saves()).toBeLessThanOrEqual(4);
});
