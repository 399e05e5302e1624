// The small games on one small screen, by touch.
import { GAMES, expectHistory, field, guess, history, key, open } from "./support/guessing.js";
import { button, expect, expectAccessible, expectState, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const SCREENS = [
  [360, 640],
  [375, 553],
  [640, 360],
];

async function expectOneScreen(page) {
  const spare = () => [innerWidth - document.body.scrollWidth, innerHeight - document.documentElement.scrollHeight];
  expect(await page.evaluate(spare)).toEqual([0, 0]);
}

/** Whether nothing covers or clips the middle of the element. */
const isOnTop = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
};

for (const game of GAMES) {
  for (const [width, height] of SCREENS) {
    test(`${game} has its keys, a hint with its guesses, and its result on ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, game);
      await guess(page, "5612", "6125", "2561", "1652", "5634");
      for (const part of [key(page, 6), button(page, "Guess"), button(page, "Hint")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
        expect((await part.boundingBox()).height).toBeGreaterThanOrEqual(48);
      }
      await expect(history(page).last()).toBeInViewport({ ratio: 0.95 });
      await expectOneScreen(page);

      await button(page, "Hint").tap();
      await expect(page.locator(".said")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("li.cited").first()).toBeAttached();
      for (const line of await page.locator("li.cited").all()) expect(await line.evaluate(isOnTop)).toBe(true);
      await expectOneScreen(page);
      if (height === 640) await expectAccessible(page);

      await button(page, "Dismiss").tap();
      await expect(key(page, 6)).toBeVisible();
      await guess(page, "1234");
      for (const name of ["New round", "Review", "Challenge a friend"]) {
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      }
      await expectOneScreen(page);
    });
  }
}

for (const [width, height] of SCREENS) {
  test(`tic-tac-toe's coach can be read, and its result pressed, on ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("./#/tic-tac-toe");
    await page.getByRole("switch", { name: "Coach" }).tap();
    const size = await page
      .locator(".remark")
      .first()
      .evaluate((remark) => getComputedStyle(remark).fontSize);
    expect(parseFloat(size)).toBeGreaterThanOrEqual(12);
    await expectOneScreen(page);
    for (const square of [0, 3, 1, 4, 2]) await page.getByRole("gridcell").nth(square).tap();
    await expect(button(page, "New round")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("lost the round")).toBeInViewport({ ratio: 0.95 });
    await expectOneScreen(page);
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

test("a tap on New round brings up no field to type a move in", async ({ page }) => {
  await page.goto("./#/tic-tac-toe");
  for (const square of [0, 3, 1, 4, 2]) await page.getByRole("gridcell").nth(square).tap();
  await button(page, "New round").tap();
  await expect(page.locator(".playfield")).toBeFocused();
  await expect(page.locator(".prompt")).toHaveCSS("clip-path", "inset(50%)");
});
