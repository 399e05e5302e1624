// No slip of a finger or a key costs anything.
import {
  BLANK,
  PUZZLE,
  SOLVED,
  coach,
  expectDigits,
  expectSquare,
  flip,
  having,
  key,
  lineOf,
  open,
  press,
  put,
  result,
  square,
  upload,
  uploadText,
  visit,
} from "./support/sudoku.js";
import { button, expect, expectState, go, test } from "./support/test.js";

const pick = (page, digit) =>
  page.getByRole("group", { name: "Digits" }).getByRole("button", { name: new RegExp(`^${digit}`) });

const centre = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test("erasing a wrong digit gives back the marks that it cleared", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, "f", 1);
  await expectSquare(page, 1, 4, "empty, centre marks 2 6 7");
  await page.keyboard.press("Delete");
  await expectSquare(page, 1, 4, "empty, centre marks 1 2 6 7");
});

test("Edit puzzle and a double click on Start keep the entries, and Undo stops there", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, 5);
  await button(page, "Edit puzzle").click();
  const colour = (column) =>
    square(page, 1, column)
      .locator(".digit")
      .evaluate((digit) => getComputedStyle(digit).color);
  expect(await colour(3)).not.toBe(await colour(1));
  await button(page, "Start").dblclick();
  await expectSquare(page, 1, 1, "4, given");
  await expectSquare(page, 1, 3, "5");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a double click does not fall through, and two clicks on one control both count", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, 5, "ArrowRight", 7, "Escape");
  await button(page, "Pause").click();
  await expect(page.getByRole("status")).toHaveText("Paused");
  await button(page, "Resume").dblclick();
  await expect(page.getByRole("status")).toHaveText("Playing");
  await expect(having(page, "aria-selected")).toHaveCount(0);
  await button(page, "Undo").dblclick();
  await expectDigits(page, PUZZLE);
});

test("the solution is revealed only on request, and is no solve", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, "Shift+V");
  await button(page, "Keep playing").press("Enter");
  await expectDigits(page, PUZZLE);
  await page.keyboard.press("Shift+V");
  await button(page, "Reveal").press("Enter");
  await expect(result(page)).toContainText("revealed");
  await expect(result(page)).not.toContainText("Solved");
  await press(page, 1, 3, 1, "Delete");
  await expectDigits(page, SOLVED);
});

test("the marks of a check outlast its card", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, 1, "v");
  await button(page, "Close").click();
  await page.keyboard.press("Escape");
  await expectSquare(page, 1, 3, "1, not the solution");
});

test("shortcuts work in another alphabet, and the number pad moves without Num Lock", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, 5);
  await square(page, 1, 3).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await square(page, 1, 3).dispatchEvent("keydown", { key: "ArrowRight", code: "Numpad6" });
  await expect(square(page, 1, 4)).toBeFocused();
  await expectDigits(page, PUZZLE);
});

test("dragging a text selection out of a dialog leaves it open", async ({ page }) => {
  await visit(page);
  await button(page, "How to play").click();
  await page.getByText("Fill the board").hover();
  await page.mouse.down();
  await page.mouse.move(20, 20);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(20, 700);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const [width, height] of [
  [1280, 720],
  [320, 454],
]) {
  test(`at ${width} px the focus can be seen after every control`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    const focusIsSeen = () => {
      const active = document.activeElement;
      const { x, y, width, height } = active.getBoundingClientRect();
      return active !== document.body && active.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const use = async (...names) => {
      for (const name of names) {
        await button(page, name).press("Enter");
        await expect.poll(() => page.evaluate(focusIsSeen), `after ${name}`).toBe(true);
      }
    };
    await press(page, 1, 3, 1);
    await use("Undo", "Redo", "Check", "Rewind to the first mistake", "Hint", "Explain", "Apply", "Erase");
    await use("Hint", "Close", "Pause", "Resume", "Fill marks", "Edit puzzle", "Start", "More", "Set bookmark");
    for (const name of ["Recent games", "Settings"]) await use(name, "Close");
    await uploadText(page, "not a puzzle");
    await use("Dismiss");
    await upload(page, "test_load_solved.txt");
    await use("Replace");
    await expectDigits(page, lineOf("test_load_solved.txt"));
    await use("Play another");
    await expectState(page, "normal");
    await use("Blank board", "Medium");
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  /** Each step is the places of the fingers that are down. */
  async function touch(page, ...steps) {
    const device = await page.context().newCDPSession(page);
    for (const [index, touchPoints] of [...steps, []].entries()) {
      const type = touchPoints.length > (steps[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type: touchPoints.length ? type : "touchEnd", touchPoints });
    }
  }

  test("a tap that slides over a line selects one square, and a drag several", async ({ page }) => {
    await visit(page);
    const { x, y } = await square(page, 1, 4).boundingBox();
    await touch(page, [{ x: x - 3, y: y + 20 }], [{ x: x + 4, y: y + 20 }]);
    await expect(square(page, 1, 3)).toHaveAttribute("aria-selected", "true");
    await expect(having(page, "aria-selected")).toHaveCount(1);
    await touch(page, ...(await Promise.all([3, 4, 5].map(async (column) => [await centre(square(page, 2, column))]))));
    await expect(having(page, "aria-selected")).toHaveCount(3);
  });

  test("in digit-first entry only a tap writes, and Erase has its square", async ({ page }) => {
    await visit(page);
    await flip(page, "Digit first");
    await pick(page, 5).tap();
    const [a, b] = [await centre(square(page, 1, 4)), await centre(square(page, 2, 1))];
    await touch(page, [a], [{ ...a, y: a.y + 60 }], [{ ...a, y: a.y + 120 }]);
    await touch(
      page,
      [{ ...a, id: 0 }],
      [
        { ...a, id: 0 },
        { ...b, id: 1 },
      ],
    );
    await square(page, 1, 3).tap();
    await expectDigits(page, put(PUZZLE, 1, 3, 5));
    await pick(page, 5).tap();
    await square(page, 1, 3).tap();
    await button(page, "Erase").tap();
    await expectDigits(page, PUZZLE);
  });

  test("in digit-first entry a swipe off the top of the board writes nothing", async ({ page }) => {
    await visit(page);
    await flip(page, "Digit first");
    await pick(page, 5).tap();
    const { x, y } = await square(page, 1, 3).boundingBox();
    await touch(page, [{ x: x + 20, y: y + 4 }], [{ x: x + 20, y: y - 30 }], [{ x: x + 20, y: y - 60 }]);
    await square(page, 4, 1).tap();
    await expectDigits(page, put(PUZZLE, 4, 1, 5));
  });

  test("a double tap in a phone's menu does not reach the board under it", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await visit(page);
    await button(page, "Menu").tap();
    const { x, y } = await centre(button(page, "Fill marks"));
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
    await expectSquare(page, 1, 4, "empty, centre marks 1 2 6 7");
    await expect(having(page, "aria-selected")).toHaveCount(0);
  });
});

test("a selection that was cleared stays so when the window gets the focus back", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, "Escape");
  // A window under test never loses the focus, so these are the events that a browser would send.
  await square(page, 1, 3).evaluate((cell) => {
    for (const target of [cell, window]) target.dispatchEvent(new FocusEvent("blur"));
    for (const target of [window, cell]) target.dispatchEvent(new FocusEvent("focus"));
    cell.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
  });
  await page.keyboard.press("5");
  await expect(having(page, "aria-selected")).toHaveCount(0);
  await expectDigits(page, PUZZLE);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(square(page, 1, 3)).toHaveAttribute("aria-selected", "true");
});

test("a second Enter on a level pauses nothing, and a pause puts Resume at hand", async ({ page }) => {
  await page.goto("./");
  await button(page, "Easy").press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("Playing");
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeFocused();
});

test("after P, P, Edit puzzle and Start, the focus is on the board", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3);
  await button(page, "Save puzzle").focus();
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.press("p");
  await expect(square(page, 1, 3)).toBeFocused();
  for (const name of ["Edit puzzle", "Start"]) {
    await button(page, name).press("Enter");
    await expect(square(page, 1, 3)).toBeFocused();
  }
});

test("a second Enter on a hint's Apply presses nothing else", async ({ page }) => {
  await visit(page);
  await button(page, "Save puzzle").focus();
  await page.keyboard.press("h");
  await button(page, "Explain").press("Enter");
  await button(page, "Apply").press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectDigits(page, put(PUZZLE, 3, 2, 3));
  await expect(coach(page)).toHaveCount(0);
});

test("Tab from an Undo that has run out goes on to Redo", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, 5);
  await button(page, "Undo").press("Enter");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Tab");
  await expect(button(page, "Redo")).toBeFocused();
});

test("a press at the same spot soon after a dialog has closed counts", async ({ page }) => {
  await visit(page);
  await button(page, "Settings").click();
  const { x, y } = await centre(button(page, "Hint"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(x, y);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.mouse.click(x, y, { clickCount: 1 });
  await expect(coach(page)).toBeVisible();
});

test("a double click that opens a dialog does not close it", async ({ page }) => {
  await visit(page);
  await button(page, "Settings").dblclick();
  await page.getByRole("switch", { name: "Larger text" }).click();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
});

test("Back closes a dialog, and with none open it leaves the page at one press", async ({ page }) => {
  await page.goto("./#/tic-tac-toe");
  await go(page, "Sudoku");
  await button(page, "Settings").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Menu")).toBeFocused();
  await button(page, "Keyboard").click();
  await button(page, "Close").click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/tic-tac-toe/);
});

test("Back does not open again a link that was asked about", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, 5);
  const other = put(PUZZLE, 1, 4, 7);
  await page.goto(`./#/sudoku/v1/${other}`);
  await button(page, "Replace").click();
  await expectDigits(page, other);
  await press(page, 1, 3, 5, "?");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/#\/sudoku$/);
  await expectDigits(page, put(other, 1, 3, 5));
});

test("what is announced while a dialog is open is announced inside it", async ({ page, context }) => {
  await visit(page);
  await press(page, 1, 3, 5, "?");
  const other = await context.newPage();
  await other.goto("./");
  await expectDigits(other, put(PUZZLE, 1, 3, 5));
  await press(other, 1, 4, 7);
  await expect(page.getByRole("dialog").locator("[aria-live]")).toContainText("another tab");
});

test("digit first: a typed digit is picked, and so is Erase", async ({ page }) => {
  await visit(page);
  await flip(page, "Digit first");
  await page.keyboard.press("5");
  await press(page, 1, 3, 7);
  await press(page, 1, 4);
  await expectDigits(page, put(put(PUZZLE, 1, 3, 5), 1, 4, 7));
  await button(page, "Erase").click();
  await expect(button(page, "Erase")).toHaveAttribute("aria-pressed", "true");
  await press(page, 1, 3);
  await expectDigits(page, put(PUZZLE, 1, 4, 7));
});

test("typing in rows takes Space, O and the pad, in digit-first entry too", async ({ page }) => {
  await page.goto("./");
  await flip(page, "Digit first");
  await press(page, 1, 1);
  await page.getByRole("switch", { name: "Type in rows" }).click();
  for (const name of ["Space", "4", "o", "l"]) await page.keyboard.press(name);
  await key(page, 7).click();
  await expectDigits(page, `.4.7${BLANK.slice(4)}`);
  await expect(page.getByRole("switch", { name: "Type in rows" })).toBeChecked();
});

test("O and L do nothing while givens are typed", async ({ page }) => {
  await page.goto("./");
  await press(page, 1, 1, "o", "l", 5);
  await expectSquare(page, 1, 1, "5");
  await expect(button(page, "Corner")).toHaveCount(0);
});

test("a Persian number pad writes digits", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3);
  await square(page, 1, 3).evaluate((cell) => {
    const init = { key: "۵", code: "Numpad5", modifierNumLock: true, bubbles: true };
    cell.dispatchEvent(new KeyboardEvent("keydown", init));
  });
  await expectSquare(page, 1, 3, "5");
});

test("a digit does not go into the game while Analyse shows another position", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3);
  await button(page, "Analyse").click();
  await page.getByRole("list", { name: "Solving path" }).getByRole("button").nth(4).click();
  await expect(page.getByText("A step of the path covers your board.")).toBeVisible();
  await page.keyboard.press("5");
  await expect(page.getByRole("list", { name: "Solving path" })).toBeVisible();
  await expectDigits(page, PUZZLE);
});

test("no row of the board wraps when a browser enlarges its text alone", async ({ page }) => {
  await visit(page);
  const before = await square(page, 1, 9).boundingBox();
  await page.getByRole("grid").evaluate((grid) => {
    grid.style.fontSize = `${1.5 * parseFloat(getComputedStyle(grid).fontSize)}px`;
  });
  expect(await square(page, 1, 9).boundingBox()).toEqual(before);
});
