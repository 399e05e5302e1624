// Daily rounds, results, challenges and statistics.
import {
  GAMES,
  choose,
  expectHistory,
  giveUp,
  guess,
  history,
  open,
  reply,
  select,
  showProgress,
} from "./support/guessing.js";
import { textOf } from "./support/sudoku.js";
import { button, copied, download, expect, expectAccessible, expectState, go, openMenu, test } from "./support/test.js";

async function dailySecret(page, game, day) {
  await page.clock.setFixedTime(new Date(`${day}T12:00:00`));
  await page.goto(`./#/${game}`);
  await button(page, "Daily round").click();
  await expect(page.getByRole("status")).toContainText("Daily");
  await giveUp(page);
  await expectState(page, "lost");
  return (await page.getByRole("status").textContent()).match(/was (\d+)/)[1];
}

for (const game of GAMES) {
  test(`${game} has one secret a day, for everyone`, async ({ page, browser, baseURL }) => {
    const other = await browser.newPage({ baseURL });
    const secret = await dailySecret(page, game, "2027-01-31");
    expect(await dailySecret(other, game, "2027-01-31")).toBe(secret);
    expect(await dailySecret(page, game, "2027-02-01")).not.toBe(secret);
    await other.close();
  });

  test(`a ${game} challenge carries the secret without showing it`, async ({ page, browser }) => {
    await open(page, game, "4261");
    const link = await copied(page, "Copy challenge link");
    expect(new URL(link).hash).toMatch(new RegExp(`^#/${game}/v1/[a-p]+$`));
    const friend = await browser.newPage();
    await friend.goto(link);
    await expect(friend.getByRole("status")).toContainText("Challenge");
    await guess(friend, "1234");
    await friend.reload();
    await expect(history(friend)).toHaveCount(1);
    await guess(friend, "4261");
    await expectState(friend, "won");
    await friend.close();
  });
}

test("a damaged challenge gets a message, and the round stays", async ({ page }) => {
  await open(page, "mastermind");
  await guess(page, "5243");
  await page.goto(`./#/mastermind/${textOf("formats/challenge-link-v1.txt").trim().slice(0, -1)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expectHistory(page, "5243 .+--");
});

test("the result spoils nothing, and the history downloads whole", async ({ page }) => {
  await open(page, "bulls-and-cows");
  await guess(page, "0324", "1234");
  const result = (await copied(page, "Copy result")).split("\n");
  expect(result.slice(0, 4)).toEqual(["Parlour Bulls and Cows · with meanings", "2/6", "🟩🟡🟡➖", "🟩🟩🟩🟩"]);
  const { name, text } = await download(page, "Download history");
  expect(name).toBe("bulls-and-cows.txt");
  expect(text).toContain("1. 0324  1A2B  '4' is correct, '2' & '3' are in wrong positions\n2. 1234  4A0B");
});

test("a challenge counts once, and statistics count wins by guesses, and losses", async ({ page }) => {
  const link = `./#/mastermind/${textOf("formats/challenge-link-v1.txt").trim()}`;
  await page.goto(link);
  await guess(page, "3111", "1123");
  await button(page, "New round").click();
  await giveUp(page);
  await page.goto(link);
  await expectHistory(page, "3111 -+-.", "1123 ++++");
  await page.reload();
  await showProgress(page);
  const tally = page.locator(".tally");
  await expect(tally).toContainText(/Played\s*2\s*Won\s*50%/);
  await expect(tally.locator(".bar", { hasText: /^2 guesses/ })).toHaveText("2 guesses 1");
  await expect(tally.locator(".bar", { hasText: "Lost" })).toHaveText("Lost 1");
  await expectAccessible(page);
});

test("the result and the calendar keep the streak, and each day's round", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-26T12:00:00"));
  await page.goto("./#/mastermind");
  await button(page, "Daily round").click();
  await expect(page.getByRole("status")).toContainText("Daily, Saturday 26 December");
  await guess(page, "4153");
  await showProgress(page);
  await button(page, "Friday 25 December").click();
  await guess(page, "4633");
  await button(page, "Daily round").click();
  await expectHistory(page, "4153 ++++");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("2 days in a row.");
  await expect(page.getByRole("list", { name: "This week" })).toContainText("Friday 25 December, solved");
  expect(await copied(page, "Copy result")).toContain("2 days in a row.\n");
  await expectAccessible(page);
  await showProgress(page);
  await expect(page.locator(".calendar")).toContainText(/Streak\s*2/);
  await expect(button(page, "Friday 25 December, solved")).toBeEnabled();
  await expect(button(page, "Sunday 27 December")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Saturday 26 December, solved").focus();
  for (const key of ["ArrowRight", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(button(page, "Friday 18 December")).toBeFocused();
  await expect(page.locator(".calendar td [tabindex='0']")).toHaveText(["18"]);
});

test("leaving a round for a daily one that is over says that it is", async ({ page }) => {
  await dailySecret(page, "mastermind", "2026-12-26");
  await button(page, "New round").press("Enter");
  await guess(page, "1111");
  await button(page, "Daily round").click();
  await expect(page.getByRole("dialog")).toContainText("you will only see it again");
});

test("a backup adds its rounds to those of another device, once", async ({ page, browser, baseURL }) => {
  const other = await browser.newPage({ baseURL });
  for (const device of [page, other]) {
    await device.goto("./#/mastermind");
    await giveUp(device);
    await go(device, "Sudoku");
  }
  await button(other, "Settings").click();
  const { name, text } = await download(other, "Back up everything");
  await other.close();
  for (let time = 0; time < 2; time++) {
    await page.getByLabel("Load puzzle").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await reply(page, "Restore");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await go(page, "Mastermind");
  await showProgress(page);
  await expect(page.locator(".tally")).toContainText(/Played\s*2\s*Won/);
});

test("Feedback neither leaves the daily round unasked nor changes the player's board", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-26T12:00:00"));
  await page.goto("./#/mastermind");
  await choose(page, "Pegs", "5");
  await button(page, "Daily round").dblclick();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await choose(page, "Feedback", "Pegs");
  await expect(page.getByRole("status")).toContainText("Daily");
  await guess(page, "1111");
  await choose(page, "Feedback", "Marks");
  await reply(page, "Replace");
  await openMenu(page);
  await expect(select(page, "Pegs")).toHaveValue("5");
});
