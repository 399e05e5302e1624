// No slip of a finger or a key costs anything.
import {
  PUZZLE,
  SOLVED,
  coach,
  expectDigits,
  expectSquare,
  flip,
  having,
  lineOf,
  open,
  press,
  put,
  square,
  upload,
  uploadText,
  visit,
} from "./support/sudoku.js";
import { button, expect, expectState, test } from "./support/test.js";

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
  await expect(coach(page)).toContainText("revealed");
  await expect(coach(page)).not.toContainText("Well done");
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
        const isInMenu = await page.locator(".puzzle-menu button").getByText(name, { exact: true }).count();
        if (isInMenu && width < 1100) await button(page, "Menu").press("Enter");
        await button(page, name).press("Enter");
        await expect.poll(() => page.evaluate(focusIsSeen), `after ${name}`).toBe(true);
      }
    };
    await press(page, 1, 3, 1);
    await use("Undo", "Redo", "Check", "Rewind to the first mistake", "Hint", "Explain", "Apply", "Erase");
    await use("Hint", "Close", "Pause", "Resume", "Fill marks", "Edit puzzle", "Start", "More", "Set bookmark");
    for (const name of ["Calendar", "Statistics", "Recent games", "Settings"]) await use(name, "Close");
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
    await page.getByRole("group", { name: "Digits" }).getByRole("button", { name: /^5/ }).tap();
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
    await page.getByRole("group", { name: "Digits" }).getByRole("button", { name: /^5/ }).tap();
    await square(page, 1, 3).tap();
    await button(page, "Erase").tap();
    await expectDigits(page, PUZZLE);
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
