// Keys and pastes reach the figure that they were meant for, wherever the focus is.

import { expect, open, paste, search, test } from "./support.js";

test("on the Play page, arrows slide tiles at once, and after any button", async ({ page }) => {
  const game = await open(page, "play.html", "play");
  await page.keyboard.press("ArrowLeft");
  await game.says("1 move");
  await game.control("hint").click();
  await page.keyboard.press("ArrowLeft");
  await game.says("2 moves");
  await game.control("undo").click();
  await page.keyboard.press("ArrowDown");
  await game.hasBoard("5 1 7 3/9 2 11 4/13 0 15 8/10 6 14 12");
});

test("after a click on the Play page's prose, arrows turn the page", async ({ page }) => {
  await open(page, "play.html", "play");
  await page.locator("main > p").first().click();
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/index\.html$/);
});

test("the checker takes typing and a paste with no click first, and typing after Undo", async ({ page }) => {
  const checker = await open(page, "index.html");
  await paste(page, "1 2/0 3");
  await checker.hasBoard("1 2/0 3");
  await checker.control("size", 3).click();
  await page.keyboard.type("123 457");
  await checker.control("undo").click();
  await page.keyboard.type("6 780");
  await checker.hasBoard("1 2 3/4 5 6/7 8 0");
});

test("after a reload, Space goes on with a half-typed board", async ({ page }) => {
  const checker = await open(page, "index.html");
  await checker.control("size", 3).click();
  await page.keyboard.type("123");
  await page.reload();
  await checker.says("6 squares are empty");
  await page.keyboard.type(" 45678");
  await checker.hasBoard("1 2 3/0 4 5/6 7 8");
});

test("what is typed or pasted into search stays there", async ({ page }) => {
  const checker = await open(page, "index.html");
  const board = await checker.root.getAttribute("data-board");
  const box = await search(page, "14");
  await paste(page, " 15");
  await expect(box).toHaveValue("14 15");
  await checker.hasBoard(board);
});

test("a double click on Read the board leaves the keys with the figure", async ({ page }) => {
  const checker = await open(page, "index.html");
  await (await checker.rare("open-text")).click();
  await page.keyboard.type("1 2/0 3");
  await checker.control("read").dblclick();
  await page.keyboard.press("ArrowRight");
  await expect(checker.cell(1)).toBeFocused();
});

test("a menu closes on Escape, on a choice, and when the keyboard leaves it", async ({ page }) => {
  const checker = await open(page, "index.html");
  const clear = await checker.rare("clear");
  await page.keyboard.press("Escape");
  await expect(clear).toBeHidden();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Tab");
  await expect(clear).toBeHidden();
  await (await checker.rare("clear")).click();
  await expect(clear).toBeHidden();
});

test("after a choice from a list under More, digits and pastes go to the board", async ({ page }) => {
  const checker = await open(page, "index.html");
  await (await checker.rare("rows")).focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("5");
  expect(await checker.tiles()).toEqual(["5", ...Array(11).fill("")]);
  await expect(checker.control("rows")).toBeHidden();

  await (await checker.rare("goal")).focus();
  await page.keyboard.press("ArrowDown");
  await paste(page, "2 8 3/1 6 4/7 0 5 to spiral");
  await checker.says("for the spiral goal");
  await checker.control("undo").click();
  await expect(checker.control("goal")).toHaveValue("gap-first");
});
