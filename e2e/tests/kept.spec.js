// Nothing is lost by a reload, by Back, or by what takes its place.

import { buildBook, folderOf } from "../books.js";
import { host } from "../host.js";
import { address, expect, figureOf, forbid, open, paste, search, test } from "./support.js";

const TEN_TILES = ["5", "1", "7", "3", "9", "2", "11", "4", "13", "6"];

async function halfType(page) {
  const checker = await open(page, "index.html");
  await page.keyboard.type(TEN_TILES.join(","));
  return checker;
}

async function expectHalfTyped(checker) {
  await expect.poll(async () => (await checker.tiles()).filter(Boolean)).toEqual(TEN_TILES);
  await checker.hasVerdict("none");
}

for (const stores of [[], ["sessionStorage"], ["sessionStorage", "localStorage"]]) {
  test.describe(`with ${stores.join(" and ") || "no store"} forbidden`, () => {
    test.beforeEach(async ({ page }) => {
      for (const store of stores) await forbid(page, store);
    });

    test("a half-typed board survives a reload, Back, and a search", async ({ page }) => {
      const checker = await halfType(page);
      await page.reload();
      await expectHalfTyped(checker);
      await page.getByRole("link", { name: "the checker for pictures" }).click();
      await figureOf(page, "picture");
      await page.goBack();
      await expectHalfTyped(checker);
      await search(page, "gap");
      await expect(page.locator("#mdbook-searchresults")).toContainText("gap");
      await page.keyboard.press("Escape");
      await page.reload();
      await expectHalfTyped(checker);
    });

    test("a game survives a reload, and so does the way back from New", async ({ page }) => {
      const game = await open(page, "play.html", "play");
      await game.cell(13).click();
      await game.control("new").click();
      await expect(game.root.getByText("Undo brings back")).toBeVisible();
      await page.reload();
      await game.control("undo").click();
      await game.hasBoard("5 1 7 3/9 2 11 4/13 6 15 8/10 0 14 12");
    });
  });
}

test("a goal chosen on the example survives a reload", async ({ page }) => {
  const checker = await open(page, "index.html");
  await (await checker.rare("goal")).selectOption("gap-first");
  await page.reload();
  await checker.says("for the gap-first goal");
});

test("a link takes the place of a half-typed board once, and Undo brings that back", async ({ page }) => {
  const checker = await halfType(page);
  await page.goto(address("index.html?board=3,1/2,0"));
  await checker.hasBoard("3 1/2 0");
  await checker.control("count").click();
  await page.reload();
  await checker.says("Those add up to 2.");
  await checker.control("undo").click();
  await page.reload();
  await expectHalfTyped(checker);
});

test("Back finds the board of that visit, and not a later one", async ({ page }) => {
  const checker = await open(page, "index.html");
  await checker.control("size", 3).click();
  await page.keyboard.type("413726580");
  await checker.control("play").click();
  const game = await figureOf(page, "play");
  await game.cell(7).click();
  await (await game.rare("check")).click();
  await checker.hasBoard("4 1 3/7 2 6/5 0 8");
  await page.goBack();
  await game.says("1 move");
  await page.goBack();
  await checker.hasBoard("4 1 3/7 2 6/5 8 0");
  await checker.control("play").click();
  await game.says("0 moves");
  await game.control("undo").click();
  await game.says("1 move");
});

test("after Use my board, a reload and a new tab both have that game", async ({ page, context }) => {
  await open(page, "index.html?board=4,1,3/7,2,6/5,8,0");
  const game = await open(page, "play.html", "play");
  await game.cell(13).click();
  await game.control("use-mine").click();
  await page.reload();
  await game.hasBoard("4 1 3/7 2 6/5 8 0");
  await (await open(await context.newPage(), "play.html", "play")).hasBoard("4 1 3/7 2 6/5 8 0");
});

test("compare keeps a goal pasted before its start, and both after a reload", async ({ page }) => {
  const compare = await open(page, "other-goals.html", "compare");
  await compare.root.locator('[data-grid="goal"] [data-cell="0"]').click();
  await paste(page, "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0");
  await compare.cell(0).click();
  await paste(page, "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
  const tiles = await compare.tiles();
  expect(tiles.slice(14, 18)).toEqual(["14", "", "15", "14"]);
  await page.reload();
  await expect.poll(compare.tiles).toEqual(tiles);
  await compare.hasVerdict("solvable");
});

test("one page has one memory, whatever its address", async ({ page }) => {
  // With this store alone, only the page's own memory can bring the board back.
  await forbid(page, "localStorage");
  buildBook("addresses");
  const site = await host(`${folderOf("addresses")}/book`, "/a/");
  const checker = await open(page, site.address);
  await page.keyboard.type("517");
  await page.route(`${site.address}puzzle`, (route) => route.continue({ url: `${site.address}puzzle.html` }));
  for (const path of ["index.html", "puzzle.html", "puzzle"]) {
    await open(page, site.address + path);
    expect((await checker.tiles()).join(""), path).toBe("517");
  }
  await site.stop();
});

test("the front page reopens on a half-typed board, in any language, after its tab is closed", async ({ context }) => {
  const first = await context.newPage();
  await halfType(first);
  await first.close();
  await expectHalfTyped(await open(await context.newPage(), "es/index.html"));
});

test("a game outlasts a link in another tab, with both tabs closed", async ({ context }) => {
  const [first, second] = [await context.newPage(), await context.newPage()];
  const game = await open(first, "play.html", "play");
  for (const cell of [13, 9]) await game.cell(cell).click();
  const played = await game.root.getAttribute("data-board");
  await (await open(second, "play.html?board=1,2,3/4,0,6/7,5,8", "play")).hasBoard("1 2 3/4 0 6/7 5 8");
  await Promise.all([first.close(), second.close()]);
  const later = await open(await context.newPage(), "play.html", "play");
  await later.control("undo").click();
  await later.hasBoard(played);
  await later.says("2 moves");
});
