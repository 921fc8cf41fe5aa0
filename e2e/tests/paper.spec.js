// The guide as it is printed.

import { address, expect, open, printedPages, test } from "./support.js";

/** What A4 leaves inside its margins, in pixels. */
const PAGE = { width: 672, height: 1016 };

async function onPaper(page) {
  await page.setViewportSize(PAGE);
  await page.emulateMedia({ media: "print" });
}

test("the whole guide is short, and the teachers' page takes two sides", async ({ page }) => {
  await page.goto(address("print.html"));
  expect(await printedPages(page)).toBeLessThanOrEqual(36);
  await open(page, "teachers.html", "board");
  expect(await printedPages(page)).toBe(2);
});

test("no figure need be split, no board is a string, and nothing asks for a tap", async ({ page }) => {
  await page.goto(address("print.html"));
  await onPaper(page);
  // The rules and the worksheet are lists, which part between their entries.
  const figures = page.locator("figure.sliding:not([data-kind=rules], [data-kind=worksheet]):visible");
  const canSplit = (all, height) => all.filter((figure) => getComputedStyle(figure).breakInside !== "avoid" || figure.offsetHeight > height);
  expect(await figures.evaluateAll(canSplit, PAGE.height)).toEqual([]);
  const text = await page.locator("main").innerText();
  expect(text.match(/[\d_] [\d_]+\/[\d_]+ [\d_]|\b(tap|press|click)\b.*/gi)).toBeNull();
  const link = page.getByRole("link", { name: "a board that looks hopeless" });
  expect(await link.evaluate((anchor) => anchor.nextElementSibling.offsetWidth)).toBeGreaterThan(50);
});

test("a chapter prints its section on the reader's board only once they have one", async ({ page }) => {
  const heading = page.locator("#your-board");
  await open(page, "invariant.html", "slides");
  await onPaper(page);
  await expect(heading).toBeHidden();
  await page.evaluate(() => localStorage.setItem("will-it-slide:board", "v=1&board=2,1,3/4,5,0"));
  await page.reload();
  await expect(heading).toBeVisible();
});
