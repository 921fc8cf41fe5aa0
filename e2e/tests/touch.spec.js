// A scroll is never an edit, and what looks as if it can be touched, can be.

import { PHONE, address, expect, figureOf, open, search, test } from "./support.js";

test.use(PHONE);

/** Drags a finger down, or up, and perhaps across, from the middle of a square. Gives how far the page scrolled. */
async function drag(page, square, down, across = 0) {
  await square.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await page.evaluate(() => scrollBy(0, 60));
  const { x, y, width, height } = await square.boundingBox();
  const before = await page.evaluate("scrollY");
  const touch = await page.context().newCDPSession(page);
  const at = (share) => [{ x: x + width / 2 + share * across, y: y + height / 2 + share * down }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  // A finger that rests before it lifts starts no fling.
  await page.waitForTimeout(200);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return (await page.evaluate("scrollY")) - before;
}

for (const [file, kind, aboveGap] of [["fourteen-fifteen.html", "play", 11], ["cycles.html", "cycles", 5]]) {
  test(`in ${file}, a finger scrolls unless it goes the way that its tile can`, async ({ page }) => {
    const figure = await open(page, file, kind);
    const board = await figure.root.getAttribute("data-board");
    expect(await drag(page, figure.cell(0), 100)).toBeLessThan(0);
    expect(await drag(page, figure.cell(aboveGap), -100)).toBeGreaterThan(0);
    await figure.hasBoard(board);
    expect(await drag(page, figure.cell(aboveGap), 100)).toBe(0);
    await expect(figure.cell(aboveGap)).toHaveText("");
  });
}

test("a scroll swaps no tiles, and picks up no picture", async ({ page }) => {
  for (const [kind, cell] of [["swap", 2], ["strip", 1]]) {
    const figure = await open(page, "repair.html", kind);
    const tiles = await figure.tiles();
    expect(await drag(page, figure.cell(cell), 100)).toBeLessThan(0);
    expect(await figure.tiles()).toEqual(tiles);
  }
});

test("a scroll that sets off sideways exchanges no pieces of a picture", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", "check").tap();
  const tiles = await figure.tiles();
  await drag(page, figure.cell(0), 60, 80);
  expect(await figure.tiles()).toEqual(tiles);
});

test("a strip's picture is picked up, slid and put back, and nothing round it moves", async ({ page }) => {
  const strip = await open(page, "width-rule.html", "strip");
  const picture = strip.root.locator("li").nth(2);
  const { height } = await strip.root.boundingBox();
  await picture.locator('[data-cell="5"]').tap();
  await expect(picture).toContainText("3 odd");
  await expect(picture.getByText("Nobody can solve this.")).toBeHidden();
  expect((await strip.root.boundingBox()).height).toBe(height);
  await strip.control("put-back").tap();
  await expect(picture).toContainText("1 odd");
  await expect(strip.root.locator("figcaption")).toBeVisible();
  await picture.locator('[data-cell="5"]').dragTo(picture.locator('[data-cell="8"]'));
  await expect(picture).toContainText("3 odd");
});

test("a graph's tile slides, its caption steps aside for a new line, and Reset undoes both", async ({ page }) => {
  await page.goto(address("graphs.html"));
  const graph = await figureOf(page, "graph", 4);
  await graph.root.getByRole("button", { name: "Slide 3, from square 3" }).tap();
  await expect(graph.root.getByRole("button", { name: "Slide 3, from square 7" })).toBeVisible();
  await expect(graph.root.locator("figcaption")).toBeVisible();
  await graph.control("link", 0).tap();
  await expect(graph.root.locator("figcaption")).toBeHidden();
  await graph.control("reset").tap();
  await expect(graph.root.locator("figcaption")).toBeVisible();
});

test("a wrong answer gets its reply, and a right one opens the fold", async ({ page }) => {
  const question = await open(page, "inversions.html", "question");
  const fold = page.locator("[data-kind=question] + details");
  await question.control("number").fill("3");
  await page.keyboard.press("Enter");
  await question.says("not neighbours count too");
  await expect(fold).not.toHaveAttribute("open");
  await question.control("number").fill("6");
  await question.control("submit").tap();
  await expect(fold).toHaveAttribute("open");
});

const menuBar = (page) => page.locator("#mdbook-menu-bar").boundingBox();

test("no jump up the page leaves the menu bar in mid-screen", async ({ page }) => {
  await page.goto(address("sources.html"));
  // The pointer starts on the bar, and mdBook pins a bar that is pointed at.
  await page.mouse.move(5, 400);
  for (const place of [200, 900, 300]) {
    await page.evaluate((top) => (scrollTo(0, top), new Promise((next) => requestAnimationFrame(() => setTimeout(next)))), place);
    expect((await menuBar(page)).y).toBeLessThanOrEqual(0);
  }
  await page.evaluate(() => scrollTo(0, 0));
  await search(page, "sign of a permutation");
  await page.locator("#mdbook-searchresults a").first().tap();
  await expect.poll(async () => (await menuBar(page)).y).toBeLessThanOrEqual(0);
});

test("the Undo bubble is never under the menu bar", async ({ page }) => {
  const checker = await open(page, "index.html?board=3,1/0,2");
  await page.getByRole("link", { name: "A board that looks hopeless" }).tap();
  await expect(checker.part("verdict")).toBeInViewport();
  const [bubble, bar] = [await checker.root.getByText("Undo brings back").boundingBox(), await menuBar(page)];
  expect(bubble.y).toBeGreaterThanOrEqual(Math.max(0, bar.y + bar.height));
});
