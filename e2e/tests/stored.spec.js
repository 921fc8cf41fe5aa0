// Version 1 of the stored data. Never edit these records: readers' browsers hold ones like them.

import { twoGuides } from "../books.js";
import { host } from "../host.js";
import { address, expect, figureOf, GUIDE, open, test } from "./support.js";

const RECORDS = {
  "will-it-slide:board": "v=1&board=1,2,3/4,0,5&goal=spiral",
  "will-it-slide:game": "v=1&board=1,2,3/4,5,6/0,7,8&goal=gap-first&level=3&path=6,0,2&at=1",
  "will-it-slide:ladder": "v=1&3x3=21&4x4=5",
};

/** The first checker's record, "v=1&board=3,1/0,2&goal=gap-first". */
const BOOKMARK = "0=v%3D1%26board%3D3%2C1%2F0%2C2%26goal%3Dgap-first";

test.beforeEach(async ({ page }) => {
  // A page with no figure, so that none of our code writes a record first.
  await page.goto(address("sources.html"));
  await page.evaluate((records) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, record);
  }, RECORDS);
});

test("a version 1 board opens with its goal", async ({ page }) => {
  const checker = await open(page, "index.html");
  await checker.hasBoard("1 2 3/4 0 5");
  await expect(checker.control("goal")).toHaveValue("spiral");
});

test("a version 1 game opens with its goal, its level and every move", async ({ page }) => {
  const game = await open(page, "play.html", "play");
  await game.hasBoard("0 2 3/1 5 6/4 7 8");
  await game.says("2 moves");
  await game.says("gap-first");
  await expect(game.control("level", 3)).toHaveAttribute("aria-pressed", "true");
  await (await game.rare("redo")).click();
  await game.hasBoard("2 3 0/1 5 6/4 7 8");
  await game.control("undo").click();
  await game.control("undo").click();
  await game.hasBoard("1 2 3/4 5 6/0 7 8");
});

test("a version 1 ladder opens with the levels solved on each shape", async ({ page }) => {
  const game = await open(page, "play.html", "play");
  const solved = game.root.getByLabel(/^Level \d+, solved$/);
  await expect(solved).toHaveText(["1", "2"]);
  await (await game.rare("size", 4)).click();
  await expect(solved).toHaveText(["5"]);
});

test("a version 2 page record opens from under the address that it was kept by", async ({ page }) => {
  const site = await host(GUIDE);
  await open(page, `${site.address}index.html`);
  await page.keyboard.type("5,1,7");
  await page.goto(`${site.address}sources.html`);
  await page.evaluate(() => {
    sessionStorage["will-it-slide:page:/"] = sessionStorage["will-it-slide:page:/index.html"];
    sessionStorage.removeItem("will-it-slide:page:/index.html");
    localStorage.clear();
  });
  expect((await (await open(page, site.address)).tiles()).join("")).toBe("517");
  await site.stop();
});

test("a version 1 bookmark opens on a reload, ahead of the stored board", async ({ page }) => {
  await open(page, "index.html");
  await page.evaluate((bookmark) => history.replaceState(bookmark, ""), BOOKMARK);
  await page.reload();
  const checker = await figureOf(page, "checker");
  await checker.hasBoard("3 1/0 2");
  await expect(checker.control("goal")).toHaveValue("gap-first");
});

test("books on one origin each open what was stored before, and from then on keep apart", async ({ page, context }) => {
  const site = await host(twoGuides("two-books"));
  await page.goto(`${site.address}a/sources.html`);
  await page.evaluate((records) => Object.assign(localStorage, records), RECORDS);
  const inNewTab = async (path, kind) => open(await context.newPage(), site.address + path, kind);
  const bystander = await inNewTab("b/");

  const checker = await open(page, `${site.address}a/`);
  await checker.hasBoard("1 2 3/4 0 5");
  await checker.control("size", 3).click();
  await page.keyboard.type("213456780");
  const game = await open(page, `${site.address}a/es/play.html`, "play");
  await game.control("undo").click();

  await (await inNewTab("a/es/")).hasBoard("2 1 3/4 5 6/7 8 0");
  await (await inNewTab("a/play.html", "play")).hasBoard("1 2 3/4 5 6/0 7 8");
  await (await inNewTab("b/es/")).hasBoard("1 2 3/4 0 5");
  await (await inNewTab("b/play.html", "play")).hasBoard("0 2 3/1 5 6/4 7 8");
  await bystander.hasBoard("1 2 3/4 0 5");
  await site.stop();
});
