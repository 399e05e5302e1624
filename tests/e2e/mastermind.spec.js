import { choose, expectHistory, field, guess, key, open, reply, select, setSecret } from "./support/guessing.js";
import { button, expect, expectState, openMenu, test } from "./support/test.js";

const GAME = "mastermind";

test("Marks answer by position, each peg of the secret once", async ({ page }) => {
  await open(page, GAME, "1234");
  await expect(page.getByRole("status")).toContainText("12 guesses left");
  await guess(page, "5243");
  await expectHistory(page, "5243 .+--");
  await button(page, "New round").click();
  await reply(page, "Replace");
  await setSecret(page, "1123");
  await guess(page, "3111", "1123");
  await expectHistory(page, "3111 -+-.", "1123 ++++");
  await expectState(page, "won");
});

test("a screen reader does not hear a row's number as a peg of its guess", async ({ page }) => {
  await open(page, GAME, "1234");
  await guess(page, "5243");
  await expectHistory(page, "5243 .+--");
  const heard = await page.getByRole("group", { name: "Board" }).ariaSnapshot();
  expect(heard).toMatch(/listitem: "?5 2 4 3/);
  expect(heard).not.toContain("10 11 12");
});

test("Pegs give the two counts", async ({ page }) => {
  await page.goto(`./#/${GAME}`);
  await choose(page, "Feedback", "Pegs");
  await setSecret(page, "1123");
  await guess(page, "3111");
  await expectHistory(page, "3111 1A2B");
});

test("a bad guess gets a message and costs nothing", async ({ page }) => {
  await open(page, GAME);
  await guess(page, "1237");
  await expect(page.getByRole("alert")).toContainText("no colour 7");
  await expectHistory(page);
});

test("a changed setting asks first once a guess is made", async ({ page }) => {
  await open(page, GAME);
  await guess(page, "5243");
  await choose(page, "Feedback", "Pegs");
  await button(page, "Keep playing").click();
  await expect(select(page, "Feedback")).toHaveValue("Marks");
  await expectHistory(page, "5243 .+--");
  await choose(page, "Mode", "I guess");
  await button(page, "Replace").click();
  await expectHistory(page);
});

test("the largest board plays, with 0 as the tenth colour", async ({ page }) => {
  await page.goto(`./#/${GAME}`);
  for (const [name, label] of Object.entries({ Pegs: "6", Colours: "10", Guesses: "2" })) {
    await choose(page, name, label);
  }
  await setSecret(page, "009871");
  await guess(page, "090000", "123456");
  await expectHistory(page, "090000 +--...", "123456 -.....");
  await expectState(page, "lost");
});

test("an impossible combination cannot be chosen", async ({ page }) => {
  const closed = (name) => select(page, name).locator("option:disabled");
  const pick = (name, label) => select(page, name).selectOption({ label });
  await page.goto(`./#/${GAME}`);
  await openMenu(page);
  await pick("Repeats", "Off");
  await expect(closed("Colours")).toHaveText(["2", "3"]);
  await pick("Colours", "4");
  await expect(closed("Pegs")).toHaveText(["5", "6"]);
  await pick("Repeats", "On");
  await pick("Colours", "2");
  await expect(closed("Repeats")).toHaveText(["Off"]);
});

test("a peg is dragged into place, to another place, and off the row", async ({ page }) => {
  await open(page, GAME);
  const place = (number) => page.getByRole("button", { name: `Place ${number}:` });
  await key(page, 5).dragTo(place(3));
  await key(page, 2).click();
  await expect(field(page)).toHaveValue("2_5");
  await place(3).dragTo(place(1));
  await expect(field(page)).toHaveValue("5_2");
  await place(3).dragTo(page.getByRole("status"));
  await expect(field(page)).toHaveValue("5");
});

test("Enter submits pegs that were clicked, whatever was pressed before", async ({ page }) => {
  await open(page, GAME);
  await button(page, "Hint").click();
  for (const colour of [5, 2, 4, 3]) await key(page, colour).click();
  await page.keyboard.press("Enter");
  await expectHistory(page, "5243 .+--");
});

test("a guess that is typed after choosing a setting leaves the setting alone", async ({ page }) => {
  await page.goto(`./#/${GAME}`);
  await select(page, "Colours").focus();
  await select(page, "Colours").selectOption({ label: "8" });
  await page.keyboard.type("3821");
  await expect(field(page)).toHaveValue("3821");
  await openMenu(page);
  await expect(select(page, "Colours")).toHaveValue("8");
});

test("a typed digit, of any script, goes to the place that was clicked", async ({ page }) => {
  await open(page, GAME);
  await page.getByRole("button", { name: "Place 3:" }).click();
  await page.keyboard.type("4۵2");
  await expect(field(page)).toHaveValue("524");
  await page.getByRole("button", { name: "Place 2:" }).click();
  await page.keyboard.press("Backspace");
  await expect(field(page)).toHaveValue("5_4");
  await page.keyboard.type("2۳\n");
  await expectHistory(page, "5243 .+--");
});
