// The layout on a phone, and clumsy fingers.

import { PHONE, expect, figureOf, open, stopClock, test } from "./support.js";

const UNSOLVABLE = [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 12, 14, 10, 0];
const WHOLLY = { ratio: 0.99 };

test.use(PHONE);

async function enter(figure, tiles) {
  for (const tile of tiles) await figure.control("tile", tile).tap();
}

/** Two taps on one spot, this far apart by the page's clock, however slow the machine is. */
async function doubleTap(page, control, pause = 120) {
  await control.scrollIntoViewIfNeeded();
  await expect(page.locator(".sliding-shield")).toHaveCount(0);
  const { x, y, width, height } = await control.boundingBox();
  await stopClock(page);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(pause);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();
}

const controlsOf = (figure) => figure.root.locator(":is(button, a, select, summary):not(.sliding-pad *):visible").count();

for (const viewport of [PHONE.viewport, { width: 375, height: 553 }]) {
  test(`at ${viewport.width}×${viewport.height} the last tile brings the whole answer, with no scrolling`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const checker = await open(page, "index.html");
    await expect(checker.root.locator(".sliding-pad")).toBeInViewport(WHOLLY);
    await enter(checker, UNSOLVABLE);
    for (const part of [checker.root.getByRole("grid"), checker.part("verdict"), checker.part("sum"), checker.control("swap")]) {
      await expect(part).toBeInViewport(WHOLLY);
    }
    await expect(checker.control("tile", 1)).toHaveCount(0);
    expect(await page.evaluate("scrollY")).toBe(0);
  });
}

for (const viewport of [PHONE.viewport, { width: 375, height: 553 }, { width: 750, height: 342 }, { width: 568, height: 320 }]) {
  test(`at ${viewport.width}×${viewport.height} a repeat, and then a 5×5's verdict, are on screen`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const checker = await open(page, "index.html");
    await checker.control("size", 5).tap();
    await enter(checker, [2, 2]);
    await expect(checker.root.getByText("2 is repeated")).toBeInViewport(WHOLLY);
    await checker.control("key", "Backspace").tap();
    await enter(checker, [1, ...Array.from({ length: 22 }, (_, at) => at + 3), 0]);
    await expect(checker.part("verdict")).toBeInViewport(WHOLLY);
    await expect(checker.control("swap")).toBeInViewport(WHOLLY);
  });
}

test("the pad stays where it is, whatever is said under it", async ({ page }) => {
  const checker = await open(page, "index.html");
  const place = () => checker.control("tile", 1).boundingBox();
  const first = await place();
  for (const tile of [3, 3, 0, 0, 7, 7, 9, 9]) {
    await enter(checker, [tile]);
    expect(await place()).toEqual(first);
  }
});

test("the checker and the game never show more than 8 controls", async ({ page }) => {
  const counts = [];
  const checker = await open(page, "index.html");
  counts.push(await controlsOf(checker));
  await enter(checker, UNSOLVABLE);
  counts.push(await controlsOf(checker));
  await open(page, "index.html?board=2,8,3/1,6,4/7,0,5");
  await checker.says("nearer to the spiral goal");
  counts.push(await controlsOf(checker));
  const game = await open(page, "play.html", "play");
  await game.cell(13).tap();
  counts.push(await controlsOf(game));
  await game.control("show").tap();
  await game.control("step").tap();
  counts.push(await controlsOf(game));
  expect(Math.max(...counts)).toBeLessThanOrEqual(8);
  expect(Math.min(...counts)).toBeGreaterThan(3);
});

test("the game's board is 300 px across at every usual size, with its buttons on screen", async ({ page }) => {
  const game = await open(page, "play.html", "play");
  for (const side of [3, 4, 5]) {
    await (await game.rare("size", side)).tap();
    expect((await game.root.getByRole("grid").boundingBox()).width).toBeGreaterThanOrEqual(300);
    await expect(game.control("hint")).toBeInViewport(WHOLLY);
  }
});

test("a route is followed with the board, the move and Next on screen, and Next never moves", async ({ page }) => {
  const game = await open(page, "play.html?board=15,2,1,12/8,5,6,11/4,9,10,7/3,13,14,0", "play");
  await doubleTap(page, game.control("show"));
  await game.says("Move 1 of");
  const first = await game.control("step").boundingBox();
  for (const control of ["step", "step", "back", "play-route", "play-route", "step"]) {
    await game.control(control).tap();
    expect(await game.control("step").boundingBox()).toEqual(first);
  }
  for (const part of [game.root.getByRole("grid"), game.part("verdict"), game.root.locator(".sliding-route")]) {
    await expect(part).toBeInViewport(WHOLLY);
  }
});

for (const [speed, pause] of [["quick", 120], ["slow", 700]]) {
  test(`a ${speed} second tap on Swap or on the last Slide it does nothing`, async ({ page }) => {
    const checker = await open(page, "index.html?board=4,1,3/7,2,6/8,5,0");
    await doubleTap(page, checker.control("swap"), pause);
    await checker.hasVerdict("solvable");
    await expect(page).toHaveURL(/index\.html$/);
    const game = await open(page, "play.html?board=1,2,3/4,5,6/7,0,8", "play");
    await game.control("hint").tap();
    await doubleTap(page, game.control("hint"), pause);
    await game.says("Solved!");
  });
}

for (const side of [3, 4, 5]) {
  test(`on a ${side}×${side}, the whole pad is on screen, and no button comes where it was`, async ({ page }) => {
    const checker = await open(page, "index.html");
    await checker.control("size", side).tap();
    await expect(checker.root.locator(".sliding-pad")).toBeInViewport(WHOLLY);
    const pad = await checker.root.locator(".sliding-pad").boundingBox();
    await enter(checker, [2, 1, ...Array.from({ length: side * side - 3 }, (_, at) => at + 3), 0]);
    expect((await checker.control("swap").boundingBox()).y).toBeGreaterThanOrEqual(pad.y + pad.height);
  });
}

test("the pad stays while a whole board is entered again from its first square", async ({ page }) => {
  const checker = await open(page, "index.html?board=1,2,3/4,5,6/8,7,0");
  await checker.cell(0).tap();
  await enter(checker, [2, 1, 3, 4, 5, 6, 7, 8, 0]);
  await checker.hasBoard("2 1 3/4 5 6/7 8 0");
  await expect(checker.control("tile", 1)).toHaveCount(0);
});

test("a double tap in a menu does not reach the board under it", async ({ page }) => {
  const game = await open(page, "play.html", "play");
  await game.cell(13).tap();
  await doubleTap(page, await game.rare("restart"));
  await game.says("0 moves");
});

test("compare's pad does not look disabled, and it has sizes, paste and undo", async ({ page }) => {
  const compare = await open(page, "other-goals.html", "compare");
  await compare.cell(0).tap();
  await expect(compare.control("tile", 1)).toHaveCSS("text-decoration-line", "none");
  await (await compare.rare("size", 4)).tap();
  await (await compare.rare("open-text")).tap();
  await compare.control("text").fill(UNSOLVABLE.join(" "));
  await compare.control("read").tap();
  await compare.hasVerdict("unsolvable");
  await compare.control("undo").tap();
  await compare.hasVerdict("none");
});

test("after a board link, the menu bar is not left over the figure", async ({ page }) => {
  await open(page, "index.html");
  await page.getByRole("link", { name: "a board that looks hopeless" }).tap();
  await expect((await figureOf(page, "checker")).part("verdict")).toBeInViewport();
  await expect.poll(async () => (await page.locator("#mdbook-menu-bar").boundingBox()).y).toBeLessThanOrEqual(0);
});
