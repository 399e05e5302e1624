import { choose, enter, expectHistory, field, giveUp, guess, history, open, setSecret } from "./support/guessing.js";
import { button, expect, expectState, test } from "./support/test.js";

const GAME = "bulls-and-cows";

const TABLE = [
  ["1 5 6 7", "1A0B", "'1' is correct"],
  ["2 4 7 8", "0A2B", "'2' & '4' are in wrong positions"],
  ["0 3 2 4", "1A2B", "'4' is correct, '2' & '3' are in wrong positions"],
  ["5 6 7 8", "0A0B", "all wrong"],
  ["4 3 2 1", "0A4B", "all in wrong positions"],
  ["1 2 3 4", "4A0B", "all correct"],
];

test("each guess gets its answer and meaning, and a win shows the history and the secret", async ({ page }) => {
  await open(page, GAME);
  for (const [index, [typed, answer, meaning]] of TABLE.entries()) {
    await expect(page.getByRole("status")).toContainText(`${6 - index} guess`);
    await expectState(page, "playing");
    await guess(page, typed);
    const line = history(page).nth(index);
    await expect(line).toHaveAttribute("data-guess", typed.replaceAll(" ", ""));
    await expect(line).toHaveAttribute("data-answer", answer);
    await expect(line).toContainText(answer);
    await expect(line.locator(".meaning")).toHaveText(meaning);
  }
  await expectState(page, "won");
  await expect(history(page).nth(2)).toContainText("1A2B 1 bull, 2 cows");
  await expect(history(page)).toHaveCount(6);
  await expect(page.getByRole("status")).toContainText("The secret was 1234");
});

test("a wrong input is named, costs nothing, and stays to be corrected", async ({ page }) => {
  await open(page, GAME);
  const causes = { "1 1 2 3": "1 is repeated", 1123: "1 is repeated", "1 2": "has 2", 12: "has 2", "12x4": "“x”" };
  for (const [typed, cause] of Object.entries(causes)) {
    await guess(page, typed);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^Wrong Input, input again.*${cause}`));
    await expect(field(page)).toHaveValue(typed);
  }
  await expectHistory(page);
  await expect(page.getByRole("status")).toContainText("6 guesses left");
});

test("typing needs no mouse, and takes commas and full-width digits", async ({ page }) => {
  await open(page, GAME);
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveAttribute("inputmode", "none");
  for (const typed of ["1,5,6,7", "２４７８"]) {
    await page.keyboard.insertText(typed);
    await page.keyboard.press("Enter");
  }
  await expectHistory(page, "1567 1A0B", "2478 0A2B");
  await expect(field(page)).toBeFocused();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the sixth miss loses, and only then is the secret in the page", async ({ page }) => {
  await open(page, GAME, "0917");
  await guess(page, "1234", "2345", "3456", "4567", "5678");
  await expect(history(page)).toHaveCount(5);
  expect(await page.getByRole("main").evaluate((main) => main.innerHTML + main.textContent)).not.toContain("0917");
  await guess(page, "6789");
  await expectState(page, "lost");
  await expect(page.getByRole("status")).toContainText("The secret was 0917");
});

test("each new round draws four different digits", async ({ page }) => {
  await page.goto(`./#/${GAME}`);
  const secrets = new Set();
  for (let round = 0; round < 3; round++) {
    await giveUp(page);
    await expectState(page, "lost");
    const [, secret] = (await page.getByRole("status").textContent()).match(/was (\d{4})/);
    expect(new Set(secret).size).toBe(4);
    secrets.add(secret);
    await button(page, "New round").click();
    await expectState(page, "playing");
  }
  expect(secrets.size).toBeGreaterThan(1);
});

test("meanings can be switched off, which is remembered", async ({ page }) => {
  await open(page, GAME);
  await guess(page, "1567");
  await page.getByRole("switch", { name: "Meanings" }).click();
  await expect(history(page)).not.toContainText("is correct");
  await page.reload();
  await expect(page.getByRole("switch", { name: "Meanings" })).not.toBeChecked();
  await enter(page, "Your guess", "2478");
  await expect(history(page).last()).not.toContainText("wrong positions");
});

test("the keys show the player's notes, and what the meanings have told", async ({ page }) => {
  await open(page, GAME);
  await guess(page, "1562");
  await button(page, "Notes").click();
  await button(page, "Note on 7: open").click();
  await button(page, "Note on 3: open").click();
  await button(page, "Note on 3: struck out").click();
  await page.reload();
  for (const name of ["1, placed", "2, in the secret", "3, pinned", "4", "5, not in the secret", "7, struck out"]) {
    await expect(button(page, `Digit ${name}`)).toBeVisible();
  }
  await page.getByRole("switch", { name: "Meanings" }).click();
  await expect(button(page, "Digit 5")).toBeVisible();
});

test("the length and the limit can be set", async ({ page }) => {
  await page.goto(`./#/${GAME}`);
  await choose(page, "Digits", "5");
  await choose(page, "Guesses", "8");
  await setSecret(page, "01234");
  await guess(page, "12340");
  await expect(history(page)).toContainText("all in wrong positions");
  await expect(page.getByRole("status")).toContainText("7 guesses left");
});
