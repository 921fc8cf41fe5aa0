// The guide in a made-up language that runs from the right.

import { buildRightToLeftGuide } from "../books.js";
import { CHAPTERS, expect, open, overflow, paste, PHONE, test, wakeAll } from "./support.js";

test.use(PHONE);

/** Each two numbers of a board, a list or a sum that are shown the wrong way round, and how many pairs there are. */
const turnedRound = (page) =>
  page.locator("main").evaluate((main) => {
    const LINES = "p, td, th, button, summary, figcaption, h1, h2, .sliding-list, li:not(.sliding-list > li), [role=row], div";
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const [wrong, range] = [[], new Range()];
    let [last, between, pairs] = [undefined, "", 0];
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      // A drawing places its numbers itself.
      if (!parentElement.checkVisibility({ visibilityProperty: true }) || parentElement.closest(".sliding-unseen, svg")) continue;
      for (const { 0: part, index } of data.matchAll(/\d+|\D+/g)) {
        if (/\D/.test(part)) {
          between += part.replace(/[\u2068\u2069]/g, "");
          continue;
        }
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + part.length);
        const next = { part, line: parentElement.closest(LINES), box: range.getBoundingClientRect() };
        const isPair = last?.line === next.line && /^[ /×+−=→]+$/.test(between) && Math.abs(last.box.y - next.box.y) < 6;
        pairs += isPair;
        if (isPair && last.box.x > next.box.x) wrong.push(`${last.part}${between}${part} in ${next.line.localName}.${next.line.classList}`);
        [last, between] = [next, ""];
      }
    }
    return { wrong: [...new Set(wrong)], pairs };
  });

const leftOf = async (locator) => (await locator.boundingBox()).x;

test("boards, lists, arrows and sums keep their direction, and the rest is mirrored", async ({ page }) => {
  test.slow();
  const home = buildRightToLeftGuide("right-to-left");
  const checker = await open(page, `${home}index.html`);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await leftOf(checker.control("size", 3))).toBeGreaterThan(await leftOf(checker.control("size", 5)));
  // As it is copied from a sentence of such a page.
  await paste(page, "\u20682 8 3 4/1 6 11 5/7 0 9 10\u2069");
  await checker.hasBoard("2 8 3 4/1 6 11 5/7 0 9 10");
  expect(await leftOf(checker.cell(0))).toBeLessThan(await leftOf(checker.cell(1)));
  await (await checker.rare("open-text")).tap();
  await expect(checker.control("text")).toHaveCSS("direction", "ltr");

  let pairCount = 0;
  for (const file of CHAPTERS) {
    await page.goto(home + file);
    await wakeAll(page);
    await page.locator("main details:not(.sliding-menu)").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    const { wrong, pairs } = await turnedRound(page);
    expect.soft(wrong, file).toEqual([]);
    expect.soft(await overflow(page), file).toBe(0);
    pairCount += pairs;
  }
  expect(pairCount).toBeGreaterThan(400);

  const game = await open(page, `${home}play.html`, "play");
  await game.control("show").tap();
  await game.control("step").tap();
  expect((await turnedRound(page)).wrong).toEqual([]);
  await open(page, `${home}embed.html?board=1,2,3,4/5,6,7,0`);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect((await turnedRound(page)).wrong).toEqual([]);
});
