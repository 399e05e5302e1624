import {
  choose,
  coach,
  enter,
  expectHistory,
  field,
  guess,
  history,
  open,
  select,
  setSecret,
} from "./support/guessing.js";
import { button, expect, expectAccessible, test } from "./support/test.js";

const flip = (page, name) => page.getByRole("switch", { name, exact: true }).click();

test("the coach is silent until asked, and then counts with all that was shown", async ({ page }) => {
  await open(page, "bulls-and-cows");
  await guess(page, "1567");
  await expect(coach(page)).not.toContainText("possible");
  await flip(page, "Coach");
  await expect(coach(page)).toContainText("120 secrets are still possible");
  await expect(coach(page).getByRole("listitem").first()).toHaveText("Place 1 1");
  await guess(page, "1289");
  await expect(coach(page).getByTitle("Use this guess")).toHaveText(["1203", "1204", "1230", "1234", "1240", "1243"]);
  await expectAccessible(page);
});

test("without meanings it counts with the answers alone", async ({ page }) => {
  await open(page, "bulls-and-cows");
  await flip(page, "Meanings");
  await flip(page, "Coach");
  await guess(page, "1567");
  await expect(coach(page)).toContainText("480 secrets are still possible");
});

test("it warns once of a guess that cannot be the secret, and names the answer", async ({ page }) => {
  await open(page, "mastermind");
  await flip(page, "Coach");
  await guess(page, "5243", "5234");
  await expect(page.getByText("5234 cannot be the secret. If it were, guess 1")).toBeVisible();
  await expectHistory(page, "5243 .+--");
  await field(page).press("Enter");
  await expect(history(page)).toHaveCount(2);
});

test("a double tap on Guess does not play the guess that it holds back", async ({ page }) => {
  await open(page, "mastermind");
  await flip(page, "Coach");
  await guess(page, "5243");
  await field(page).fill("5234");
  await button(page, "Guess").dblclick();
  await expect(coach(page)).toContainText("Enter it again");
  await expectHistory(page, "5243 .+--");
  await button(page, "Guess").click();
  await expect(history(page)).toHaveCount(2);
});

test("a hint is first a deduction, and then the best guess", async ({ page }) => {
  await open(page, "mastermind");
  await guess(page, "1123");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText(/yellow.*green.*because/);
  await expect(history(page)).toHaveClass(/cited/);
  await expect(coach(page).getByTitle("Use this guess")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("best");
  const advised = coach(page).getByTitle("Use this guess");
  await advised.click();
  await expect(field(page)).toHaveValue((await advised.textContent()).slice(-4));
});

test("advice that is not proved is only good", async ({ page }) => {
  await page.goto("./#/mastermind");
  await choose(page, "Pegs", "6");
  await choose(page, "Colours", "10");
  await setSecret(page, "009871");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("good");
  await expect(coach(page)).not.toContainText("best guess");
});

test("the review leads with plain verdicts, and keeps its figures a press away", async ({ page }) => {
  await open(page, "mastermind");
  await guess(page, "1111", "1111", "1234");
  await button(page, "Review").click();
  const verdicts = page.getByRole("dialog", { name: "Review" }).getByRole("listitem");
  await expect(verdicts).toHaveText([/guess\. Four different colours/, /Wasted guess/, /It won/]);
  await expect(verdicts.first()).not.toContainText("Skill");
  await page.getByRole("switch", { name: "Show the figures" }).press("Space");
  await expect(verdicts).toHaveText([/1296 → 125/, /125 → 125.*Skill 0.*Luck 50/, /125 → 1/]);
  await expectAccessible(page);
});

test("a screen reader is spared the review's percentages", async ({ page }) => {
  await open(page, "mastermind");
  await guess(page, "1111", "2222", "1234");
  await page.evaluate(() => {
    window.politeness = new Set();
    new MutationObserver(() => {
      const progress = document.querySelector(".report > .note");
      if (progress?.textContent.includes("%")) window.politeness.add(progress.closest("[aria-live]").ariaLive);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await button(page, "Review").click();
  await expect(page.getByRole("switch", { name: "Show the figures" })).toBeVisible();
  expect(await page.evaluate(() => [...window.politeness])).toEqual(["off"]);
});

test("the helper follows a game on a real board", async ({ page }) => {
  await page.goto("./#/mastermind");
  await choose(page, "Feedback", "Pegs");
  await button(page, "Real board helper").click();
  await expect(select(page, "Mode")).toHaveValue("Real board helper");
  await guess(page, "1122");
  await enter(page, "Your answer", "0A4B");
  await expect(coach(page)).toContainText("Only 1 secret is still possible");
  await expect(coach(page).getByTitle("Use this guess").first()).toContainText("2211");
  await button(page, "Take back").click();
  await enter(page, "Your answer", "0A0B");
  await expect(coach(page)).toContainText("256 secrets are still possible");
});
