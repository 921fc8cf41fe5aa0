import { readFileSync } from "node:fs";
import { CHAPTERS, address, expect, figureOf, open, paste, test, wakeAll } from "./support.js";

test("inversions: a count is guessed, then drawn as arcs, and the tally adds up", async ({ page }) => {
  const figure = await open(page, "inversions.html", "inversions");
  await figure.cell(3).click();
  await expect(figure.root.locator("svg path")).toHaveCount(0);
  await figure.control("next").click();
  await expect(figure.root.locator("svg path")).toHaveCount(3);
  await figure.says("3 + 0 + 1 + 3 = 7");
  await figure.cell(8).click();
  await figure.control("next").click();
  await figure.says("In all: 3 + 0 + 1 + 3 + 1 + 2 + 0 + 0 = 10");
});

test("rule: the gap matters only on an even width", async ({ page }) => {
  const figure = await open(page, "width-rule.html", "rule");
  await figure.cell(5).click();
  await figure.hasVerdict("unsolvable");
  await figure.control("width", 4).click();
  await expect(figure.root.locator("[aria-current]")).toContainText("Even");
  await figure.says("1 + 2 = 3");
  await figure.hasVerdict("solvable");
});

test("slides: pairs flip, and the ledger's parity stays", async ({ page }) => {
  await page.goto(address("invariant.html"));
  const figure = await figureOf(page, "slides");
  await figure.cell(8).click();
  await figure.says("3 hops: −1 +1 −1.");
  await expect(figure.root.locator("tbody tr").last().locator("td")).toHaveText(["13 down", "26", "2", "28", "even"]);
});

test("worlds: twelve slides go round one ring, and only a swap leaves it", async ({ page }) => {
  const figure = await open(page, "smallest.html", "worlds");
  const seen = new Set();
  for (let slide = 0; slide < 12; slide++) {
    await figure.control("next").click();
    seen.add(await figure.root.getAttribute("data-board"));
  }
  expect(seen.size).toBe(12);
  await figure.says("You are at the goal");
  await figure.control("swap").click();
  await expect(figure.root.locator(".sliding-ring").last().locator(".sliding-here")).toHaveCount(1);
  await expect(figure.root.locator(".sliding-ring .sliding-tray")).toHaveCount(24);
});

test("swap: every exchange flips the verdict, by tap or by drag", async ({ page }) => {
  const figure = await open(page, "repair.html", "swap");
  await figure.cell(0).click();
  await figure.cell(1).click();
  await figure.says("Swapped 1 and 2: solvable, 22 moves from home");
  await figure.cell(2).dragTo(figure.cell(4));
  await figure.hasBoard("2 1 5/4 3 6/8 7 0");
  await figure.hasVerdict("unsolvable");
});

test("compare: both boards can be changed, and each has its parity", async ({ page }) => {
  const figure = await open(page, "other-goals.html", "compare");
  await figure.control("goal", "standard").click();
  await figure.hasVerdict("unsolvable");
  await figure.root.locator('[data-grid="goal"] [data-cell="0"]').click();
  await page.keyboard.type("21");
  await expect(figure.root.locator(".sliding-sum")).toHaveText(["11 is odd", "1 is odd"]);
  await figure.hasVerdict("solvable");
  await figure.cell(0).click();
  await paste(page, "123 456 780");
  await figure.hasVerdict("unsolvable");
  await page.keyboard.press("Tab");
  await paste(page, "123 456 708");
  await figure.hasBoard("1 2 3/4 5 6/7 8 0");
  await figure.hasVerdict("solvable");
});

test("rules: choosing one shows its scores and a board that fools it", async ({ page }) => {
  await page.goto(address("wrong-rules.html"));
  const rule = page.locator('[data-rule="even-everywhere"]');
  await rule.locator("summary").click();
  await expect(rule.locator("td")).toHaveText(["all", "half", "all", "2/3", "all", "all", "3/5"]);
  await expect(rule.locator(".sliding-tray")).toBeVisible();
  await expect(page.locator("details[data-rule][open]")).toHaveCount(1);
});

test("census: the browser searches every board, on an odd and an even width", async ({ page }) => {
  const figure = await open(page, "evidence.html", "census");
  await figure.root.getByRole("button", { name: "Search" }).click();
  await figure.says("Slides reach 181,440 of them. The most moves needed is 31, by 2 boards. Searched just now");
  await expect(figure.root.locator(".sliding-histogram div")).toHaveCount(32);
  await figure.root.getByLabel("Shape").selectOption("2x4");
  await figure.says("0 disagreements between search and rule, on all 40,320 boards");
});

test("a board typed on one page is offered on another, and Reset brings the chapter's back", async ({ page }) => {
  let figure = await open(page, "inversions.html", "inversions");
  await expect(figure.control("use-mine")).toHaveCount(0);
  const checker = await open(page, "index.html");
  await checker.control("size", 3).click();
  await page.keyboard.type("867254301");
  figure = await open(page, "inversions.html", "inversions");
  await figure.control("use-mine").click();
  await figure.hasBoard("8 6 7/2 5 4/3 0 1");
  await figure.control("reset").click();
  await figure.hasBoard("4 1 3/7 0 5/8 2 6");
});

// Listed, so that a chapter which loses its links fails instead of dropping out of the test.
const CHAPTERS_WITH_BOARD_LINKS = [
  "converse.html",
  "cycles.html",
  "fourteen-fifteen.html",
  "index.html",
  "inversions.html",
  "other-goals.html",
  "play.html",
];

test("every chapter with a board link is listed", () => {
  const hasLink = (file) => readFileSync(new URL(address(file)), "utf8").includes("data-board-link");
  expect(CHAPTERS.filter(hasLink).sort()).toEqual(CHAPTERS_WITH_BOARD_LINKS);
});

for (const file of CHAPTERS_WITH_BOARD_LINKS) {
  test(`every board link in ${file} loads into a figure that takes it`, async ({ page }) => {
    await page.goto(address(file));
    await wakeAll(page);
    const links = await page.locator("a[data-board-link]").all();
    expect(links, "the chapter's board links").not.toHaveLength(0);
    const figures = page.locator("figure.sliding");
    // Last to first, because a chapter's first link may name the board that is already shown.
    for (const link of links.reverse()) {
      const query = new URLSearchParams(await link.getAttribute("data-board-link"));
      const board = query.get("board").replaceAll(",", " ");
      const before = await figures.allTextContents();
      await link.click();
      await expect(page.locator(`[data-takes-boards][data-board="${board}"]`).last()).toBeInViewport();
      await expect(page).toHaveURL(address(file));
      expect(await figures.allTextContents()).not.toEqual(before);
    }
  });
}

test("every question has FAQPage markup, and search finds it", async ({ page }) => {
  await page.goto(address("faq.html"));
  const entries = page.locator('[itemtype="https://schema.org/FAQPage"] > [itemprop="mainEntity"]');
  const questions = await entries.locator('[itemprop="name"]').allTextContents();
  expect(questions.length).toBeGreaterThanOrEqual(11);
  await expect(entries.locator('[itemprop="acceptedAnswer"] > [itemprop="text"]')).toHaveCount(questions.length);
  await page.locator("#mdbook-search-toggle").click();
  for (const question of questions) {
    await page.locator("#mdbook-searchbar").fill(question);
    await page.keyboard.press("End");
    await expect(page.locator("#mdbook-searchresults")).toContainText(question);
  }
});
