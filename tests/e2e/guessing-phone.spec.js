// Both guessing games on one small screen, by touch.
import { GAMES, expectHistory, field, guess, history, key, select, setSecret } from "./support/guessing.js";
import { button, expect, expectAccessible, expectState, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

async function open(page, game) {
  await page.goto(`./#/${game}`);
  await expect(select(page, "Mode")).toBeHidden();
  await button(page, "Options").tap();
  await setSecret(page, "1234");
  await expect(select(page, "Mode")).toBeHidden();
}

for (const game of GAMES) {
  test(`${game} keeps the latest guess, the keys and a hint in view together`, async ({ page }) => {
    await open(page, game);
    await guess(page, "5612", "6125", "2561", "1652", "5634");
    await button(page, "Hint").tap();
    const cited = page.locator("li.cited");
    const controls = ["Guess", "Hint", "Daily round"].map((name) => button(page, name));
    for (const part of [cited.first(), history(page).last(), page.locator(".said"), key(page, 6), ...controls]) {
      await expect(part).toBeInViewport({ ratio: 0.95 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    await expectAccessible(page);
  });
}

test("pegs are set, changed and removed by touch, and a double tap on Guess keeps the win", async ({ page }) => {
  await open(page, "mastermind");
  for (const colour of [1, 6, 3, 1]) await key(page, colour).tap();
  await button(page, "Delete").tap();
  await key(page, 4).tap();
  await button(page, "Place 2: colour 6, purple").tap();
  await key(page, 2).tap();
  await expect(field(page)).toHaveValue("1234");
  const { x, y } = await button(page, "Guess").boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20);
  await expectState(page, "won");
  await expectHistory(page, "1234 ++++");
});

test("a finger drags a peg into place, to another place, and off the row", async ({ page, context }) => {
  await open(page, "mastermind");
  const screen = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  async function drag(source, target) {
    const [from, to] = [middle(await source.boundingBox()), middle(await target.boundingBox())];
    await touch("touchStart", from);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
    }
    await expect(page.locator(".dragged .peg")).toBeVisible();
    await touch("touchEnd");
  }
  const place = (number) => page.getByRole("button", { name: `Place ${number}:` });
  await drag(key(page, 5), place(3));
  await drag(key(page, 2), place(1));
  await expect(field(page)).toHaveValue("2_5");
  await drag(place(3), place(1));
  await expect(field(page)).toHaveValue("5_2");
  await drag(place(3), page.getByRole("status"));
  await expect(field(page)).toHaveValue("5");
});
