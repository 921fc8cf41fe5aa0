import { buildBook, fence } from "../books.js";
import { host } from "../host.js";
import { LIMITS, weigh } from "../weight.js";
import { address, axeViolations, expect, figureOf, GUIDE, open, shiftOnWaking, test, useTheme } from "./support.js";

test("the starter book is live, and its checker hands a board to its game", async ({ page }) => {
  const checker = await open(page, buildBook("starter"));
  await checker.control("swap").click();
  await checker.hasVerdict("solvable");
  await page.getByRole("link", { name: "this one" }).click();
  await checker.control("play").click();
  await (await figureOf(page, "play")).hasBoard("1 2 3/4 0 6/7 5 8");
});

test("a link's board goes to the checker even below a game", async ({ page }) => {
  const book = buildBook("both", fence("play", "1 2/0 3") + fence("checker", "2 1/3 0"));
  const checker = await open(page, `${book}?board=3,1/2,0`);
  await checker.hasBoard("3 1/2 0");
  await checker.control("play").click();
  await (await figureOf(page, "play")).hasBoard("3 1/2 0");
});

const folded = (figure) => `<details><summary>Answer</summary>\n\n${figure}</details>\n\n`;

test("an address unfolds its checker and scrolls to it", async ({ page }) => {
  const book = buildBook("low", fence("board", "2 1/3 0") + "Words.\n\n".repeat(60) + folded(fence("checker", "2 1/3 0")));
  await page.goto(`${book}?board=3,1/2,0`);
  await expect(page.locator('[data-board="3 1/2 0"] .sliding-verdict')).toBeInViewport();
});

test("a link in the prose passes over a figure that is folded away", async ({ page }) => {
  const chapter = `${fence("checker", "2 1/3 0")}Words.\n\nWords.\n\n[this](<board:3 1/2 0>)\n\n${folded(fence("swap", "1 2/3 0"))}`;
  const checker = await open(page, buildBook("folded", chapter));
  await page.getByRole("link", { name: "this", exact: true }).click();
  await checker.hasBoard("3 1/2 0");
  await expect(page.locator("[data-kind=swap]")).toHaveAttribute("data-board", "1 2/3 0");
});

test("a broad worksheet's numbers fit their tiles", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const sheet = await open(page, buildBook("broad", fence("worksheet", "size: 3x12")), "worksheet");
  const spills = (all) => all.filter((tile) => tile.scrollWidth > tile.clientWidth + 1).length;
  const tiles = sheet.root.locator(".sliding-tile");
  await expect(tiles).not.toHaveCount(0);
  expect(await tiles.evaluateAll(spills)).toBe(0);
});

for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
  test(`figures pass axe in the stock ${theme} theme`, async ({ page }) => {
    await useTheme(page, theme);
    const kinds = ["checker", "slides", "rule", "swap"];
    await open(page, buildBook(`stock-${theme}`, kinds.map((kind) => fence(kind, "caption: A board\n2 1/3 0")).join("")));
    await expect(page.locator("figure.sliding")).toHaveCount(kinds.length);
    expect(await axeViolations(page, "figure.sliding")).toEqual([]);
  });
}

test("on a page of 100 figures, each wakes as it nears the screen", async ({ page }) => {
  await open(page, buildBook("hundred", fence("checker", "2 1/3 0").repeat(100)));
  expect(await page.locator("[data-live]").count()).toBeLessThan(15);
  const last = await figureOf(page, "checker", 99);
  await last.control("swap").click();
  await last.hasVerdict("solvable");
});

test("the guide works under a sub-path of a static host", async ({ page }) => {
  const site = await host(GUIDE, "/a/b/");
  const checker = await open(page, `${site.address}?board=15,2,1,12/8,5,6,11/4,9,10,7/3,13,14,0`);
  await checker.control("play").click();
  const game = await figureOf(page, "play");
  await (await game.rare("shortest")).click();
  await game.says("The shortest route: 54 moves.");
  await site.stop();
});

for (const [file, limit] of Object.entries(LIMITS)) {
  test(`${file} loads at most ${limit / 1000} KB gzipped until it is live, and only in its own language`, async ({ context }) => {
    for (const folder of ["", "es/", "zh-CN/"]) {
      const { files, bytes } = await weigh(context, address(folder + file));
      expect(files).toContainEqual(expect.stringMatching(/\/sliding\/(core|lessons)\.js/));
      expect(files.filter((other) => !other.startsWith(address(folder)))).toEqual([]);
      expect(bytes, folder).toBeLessThanOrEqual(limit);
    }
  });
}

test("waking moves nothing", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 1400 });
  for (const file of ["index.html", "invariant.html", "practice.html"]) {
    expect(await shiftOnWaking(page, file), file).toBeLessThan(0.02);
    await expect(page.locator("figure.sliding[data-live]"), file).not.toHaveCount(0);
  }
});

test("if the WebAssembly fails, the static figure stays", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new Error("refused"))));
  await page.goto(address("practice.html"));
  await expect(page.locator("html")).toHaveClass(/sliding-static/);
  await expect(page.locator("[data-kind=quiz]").getByText("The answer")).toBeVisible();
  await expect(page.locator("figure.sliding :is(button, input, [data-action])")).toHaveCount(0);
});

test("in forced colours, tiles and the chosen size keep an outline", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const checker = await open(page, "index.html");
  await expect(checker.cell(0).locator(".sliding-tile")).toHaveCSS("border-top-width", "1px");
  await expect(checker.control("size", 4)).toHaveCSS("border-top-width", "3px");
});

test("search's marks in a figure do not confuse it", async ({ page }) => {
  const checker = await open(page, "index.html?highlight=solvable 15");
  await expect(checker.root.locator("[data-cell]")).toHaveCount(16);
  await checker.control("swap").click();
  await checker.says("0 + 1 = 1");
  await expect(checker.cell(14)).toHaveText("15");
});
