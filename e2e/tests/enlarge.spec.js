// A figure on a projector.

import { address, axeViolations, expect, figureOf, open, PHONE, test, wakeAll } from "./support.js";

test.use({ viewport: { width: 1920, height: 1080 } });

async function enlarge(figure) {
  await figure.locator("[data-action=enlarge]").click();
  await expect(figure).toHaveAttribute("data-enlarged");
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("every kind of figure fills the screen, with its tiles at least twice the size", async ({ page }) => {
  test.slow();
  await page.goto(address("print.html"));
  await wakeAll(page);
  await expect(page.locator("figure.sliding > [data-action=enlarge]")).toHaveCount(await page.locator("figure.sliding").count());
  const tileWidths = (figure) =>
    [...figure.querySelectorAll(".sliding-tile, rect")].filter((tile) => !tile.closest(".sliding-on-paper, .sliding-leap-list, details:not([open])")).map((tile) => tile.getBoundingClientRect().width);
  for (const kind of new Set(await page.locator("figure.sliding").evaluateAll((all) => all.map((figure) => figure.dataset.kind)))) {
    const figure = page.locator(`[data-kind=${kind}]`).first();
    const before = await figure.evaluate(tileWidths);
    await enlarge(figure);
    expect(await figure.boundingBox(), kind).toEqual({ x: 0, y: 0, width: 1920, height: 1080 });
    const after = await figure.evaluate(tileWidths);
    expect(Math.min(...after.map((width, at) => width / before[at])), kind).toBeGreaterThanOrEqual(2);
    expect(await figure.evaluate((box) => box.scrollWidth - box.clientWidth), kind).toBe(0);
    await press(page, "Escape");
    await expect(figure).not.toHaveAttribute("data-enlarged");
  }
});

test("a clicker goes through a leap's slides and back, and Escape returns to the same place", async ({ page }) => {
  const leap = await open(page, "invariant.html", "leap");
  await leap.control("enlarge").hover();
  const place = await leap.root.boundingBox();
  await enlarge(leap.root);
  expect(await axeViolations(page, "[data-enlarged]")).toEqual([]);
  await press(page, "PageDown");
  await leap.says("The 5 passes no tile");
  await expect(leap.root.getByRole("status")).not.toContainText("Right");
  await press(page, "ArrowRight", "Space", "Enter", "PageDown");
  await leap.hasBoard("4 0 3/7 1 5/8 2 6");
  await press(page, "PageUp");
  await leap.says("Will there be fewer");
  await press(page, "ArrowLeft", "PageDown", "Escape");
  await leap.hasBoard("4 1 3/7 5 0/8 2 6");
  await expect(leap.control("enlarge")).toBeFocused();
  expect((await leap.root.boundingBox()).y).toBe(place.y);
});

test("after the class's vote is clicked, the arrows still step", async ({ page }) => {
  const leap = await open(page, "invariant.html", "leap");
  await leap.control("enlarge").hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(leap.root).toHaveAttribute("data-enlarged");
  // The second click of a double one, where a guess has arrived.
  await leap.control("guess", 0).dispatchEvent("click", { detail: 2 });
  await leap.says("Will there be fewer");
  await leap.control("guess", 0).click();
  await press(page, "ArrowRight");
  await leap.says("Slide 1 down");
});

test("a step forward can be taken back, in each figure of the lesson", async ({ page }) => {
  for (const [file, kind] of [["smallest.html", "worlds"], ["inversions.html", "inversions"], ["halves.html", "hops"]]) {
    const figure = await open(page, file, kind);
    await enlarge(figure.root);
    const look = () => figure.root.locator(".sliding-columns").evaluate((part) => part.textContent);
    const opening = await look();
    await press(page, "ArrowRight");
    await expect.poll(look, kind).not.toBe(opening);
    await press(page, "ArrowLeft", "ArrowLeft");
    await expect.poll(look, kind).toBe(opening);
  }
});

test("keys pick out a strip's pictures in turn, and never turn the page", async ({ page }) => {
  for (const [file, kind] of [["converse.html", "strip"], ["wrong-rules.html", "rules"]]) {
    await page.goto(address(file));
    const figure = page.locator(`[data-kind=${kind}]`).first();
    await enlarge(figure);
    await press(page, "ArrowRight", "ArrowRight");
    await expect(figure.locator("li[aria-current], details[open]")).toContainText(kind === "strip" ? "Then the next" : "from the top, from 1");
    await press(page, ...Array(6).fill("ArrowLeft"), "Escape");
    await expect(page).toHaveURL(address(file));
    await expect(figure.locator("[aria-current]")).toHaveCount(0);
  }
});

test("a half-typed board survives both ways, and a double click enlarges once", async ({ page }) => {
  const checker = await open(page, "index.html");
  await checker.cell(0).click();
  await page.keyboard.type("5 6 ");
  await checker.control("enlarge").dblclick();
  await expect(checker.root).toHaveAttribute("data-enlarged");
  await page.keyboard.type("7 ");
  await checker.control("enlarge").click();
  await expect(checker.root).not.toHaveAttribute("data-enlarged");
  expect((await checker.tiles()).filter(Boolean)).toEqual(["5", "6", "7"]);
});

test("in a game the arrows still slide tiles", async ({ page }) => {
  const game = await open(page, "play.html?board=1,2,3/4,0,6/7,5,8", "play");
  await enlarge(game.root);
  await press(page, "ArrowUp");
  await game.hasBoard("1 2 3/4 5 6/7 0 8");
  await press(page, "PageDown");
  await game.says("Slide 8 left");
  await press(page, "PageDown");
  await game.hasBoard("1 2 3/4 5 6/7 8 0");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("there is no Enlarge", async ({ page }) => {
    await page.goto(address("invariant.html"));
    await expect((await figureOf(page, "leap")).control("enlarge")).toBeHidden();
  });
});
