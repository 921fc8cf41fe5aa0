// The pictures of the proof, and answers that wait to be asked for.

import { CHAPTERS, PHONE, address, expect, figureOf, open, test, wakeAll } from "./support.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the leap asks, hops, and fits one screen with its buttons", async ({ page }) => {
    await page.goto(address("invariant.html"));
    const leap = await figureOf(page, "leap", 1);
    const hops = leap.root.locator(".sliding-hop:visible");
    await expect(hops).toHaveCount(0);
    await leap.control("guess", 1).tap();
    await expect(hops).toHaveCount(3);
    await expect(leap.root.getByRole("status")).toContainText("from 11 to 13: still odd");
    for (const part of [leap.root.locator(".sliding-tray").first(), leap.control("next")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a swap plays as seven hops, and a locked tile does not move", async ({ page }) => {
    const hops = await open(page, "halves.html", "hops");
    await hops.control("swap").tap();
    await expect(hops.root.locator("circle:visible")).toHaveCount(7, { timeout: 10_000 });
    await page.goto(address("converse.html"));
    const attempt = await figureOf(page, "attempt", 1);
    await attempt.cell(2).tap();
    await attempt.cell(1).tap();
    await attempt.says("The 2 is locked");
    await attempt.hasBoard("1 2 0/4 6 5/7 8 3");
  });

  test("a shortcut joins a graph's two worlds", async ({ page }) => {
    const graph = await open(page, "graphs.html", "graph");
    await graph.root.getByRole("button", { name: "Link between squares 1 and 5" }).tap();
    await graph.says("720 of the 720");
  });

  test("a 5×5 list is legible", async ({ page }) => {
    await open(page, `index.html?board=${[...Array(25).keys()]}`);
    const figure = await open(page, "inversions.html", "inversions");
    await figure.control("use-mine").tap();
    await figure.control("next").tap();
    await figure.says("How many smaller tiles come after the 2?");
    await expect(figure.root.locator(".sliding-wrapped b:visible")).toHaveCount(1);
    const tiles = figure.root.locator(".sliding-wrapped .sliding-chip");
    await expect(tiles).toHaveCount(24);
    await expect(tiles.last()).toHaveCSS("font-size", "16px");
  });

  test("the whole argument fits one screen for each width, and the method draws 20 boards or more", async ({ page }) => {
    await page.goto(address("converse.html"));
    expect(await page.locator(".sliding-tray:visible").count()).toBeGreaterThanOrEqual(20);
    const widths = await page.locator("#the-whole-argument ~ [data-kind=strip]").all();
    expect(widths).toHaveLength(2);
    for (const strip of widths) expect((await strip.boundingBox()).height).toBeLessThan(PHONE.viewport.height - 50);
  });
});

test("every answer is folded on screen and open on paper, but the quiz's is not printed", async ({ page }) => {
  await page.goto(address("print.html"));
  const answers = page.locator(".sliding-ask:not(:has(+ .sliding-ask) .sliding-bare-answer *) > summary + *");
  const visible = () => answers.evaluateAll((all) => all.filter((answer) => answer.checkVisibility()).length);
  expect(await answers.count()).toBeGreaterThan(20);
  expect(await visible()).toBe(0);
  await page.emulateMedia({ media: "print" });
  const isAmiss = (all) => all.filter((answer) => answer.checkVisibility() === Boolean(answer.closest(".sliding-screen-only"))).map((answer) => answer.outerHTML);
  await expect.poll(() => answers.evaluateAll(isAmiss)).toEqual([]);
  await expect(page.locator("[data-kind=quiz] .sliding-sum")).toBeHidden();
});

test("no board is squeezed, on a phone, a desktop or paper", async ({ page }) => {
  test.slow();
  await page.goto(address("print.html"));
  await wakeAll(page);
  const squeezed = (tiles) =>
    tiles.filter((tile) => tile.checkVisibility() && tile.offsetWidth < 14).map((tile) => tile.closest("figure").dataset.kind);
  for (const [width, media] of [[390, "screen"], [1280, "screen"], [720, "print"]]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ media });
    expect(new Set(await page.locator(".sliding-tile").evaluateAll(squeezed)), `${width} px`).toEqual(new Set());
  }
});

test("on print.html, a board link loads into its own chapter", async ({ page }) => {
  await page.goto(address("print.html"));
  await page.getByRole("link", { name: "a board that looks hopeless" }).click();
  await expect(page.locator('[data-board^="15 14 13"]')).toHaveAttribute("data-kind", "checker");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the leap's answer is a fold, with every slide drawn", async ({ page }) => {
    await page.goto(address("invariant.html"));
    const leap = page.locator("[data-kind=leap]").first();
    await expect(leap.locator(".sliding-hop:visible")).toHaveCount(0);
    await leap.getByText("What happens?").click();
    await expect(leap.locator(".sliding-hop:visible")).toHaveCount(6);
  });

  test("no figure is left with nothing to see", async ({ page }) => {
    for (const file of CHAPTERS) {
      await page.goto(address(file));
      // Such a question is one line, over the author's own fold.
      for (const body of await page.locator("main > figure:not([data-kind=question]:has(+ details)) > .sliding-body").all()) {
        expect((await body.boundingBox()).height, file).toBeGreaterThan(44);
      }
    }
  });
});
