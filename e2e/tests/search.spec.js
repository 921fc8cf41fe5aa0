// The guide's search, with what people type.

import { readFileSync } from "node:fs";
import { expect, open, PHONE, search, test } from "./support.js";

/** Twenty queries a language, with the sections that answer each. A model wrote and labelled them, and the search was not tuned to them. */
const QUERIES = JSON.parse(readFileSync(new URL("queries.json", import.meta.url)));

const LAST_TWO = ["faq.html#my-last-two-tiles-are-swapped-what-now"];
const THE_RULE = ["width-rule.html", "index.html", "invariant.html"];

const ESSENTIAL = {
  en: { "4x4": THE_RULE, "3x3": THE_RULE, "4 x 4": THE_RULE, blank: THE_RULE, "My last two pieces are flipped!": LAST_TWO },
  es: { "mis dos últimas fichas están intercambiadas": LAST_TWO, "casilla vacia": THE_RULE },
  "zh-CN": { 什么是逆序数: ["inversions.html"], 最后两块颠倒了: LAST_TWO, "４ｘ４": THE_RULE },
};

test.use(PHONE);

const folderOf = (language) => (language === "en" ? "" : `${language}/`);

/** The place of the first result that is among the `answers`, from 1. */
async function placeOf(page, query, answers) {
  await page.locator("#mdbook-searchbar").fill(query);
  await page.keyboard.press("End");
  await expect(page.locator("#mdbook-searchresults-header")).toContainText(query);
  const links = await page.locator("#mdbook-searchresults a").evaluateAll((all) => all.map((link) => link.pathname.replace(/.*\//, "") + link.hash));
  return links.findIndex((link) => answers.includes(link) || answers.includes(link.split("#")[0])) + 1 || Infinity;
}

for (const language of Object.keys(QUERIES)) {
  test(`${language}: sizes, other words and whole questions find their answers`, async ({ page }) => {
    await open(page, `${folderOf(language)}index.html`);
    await search(page, "");
    for (const [query, answers] of Object.entries(ESSENTIAL[language])) {
      expect.soft(await placeOf(page, query, answers), query).toBeLessThanOrEqual(3);
    }
    const places = [];
    for (const [query, answers] of Object.entries(QUERIES[language])) places.push(await placeOf(page, query, answers));
    expect(places).not.toContain(Infinity);
    expect(places.filter((place) => place <= 3).length).toBeGreaterThanOrEqual(16);
    expect(places.filter((place) => place <= 5).length).toBeGreaterThanOrEqual(18);
    for (const query of ["zzzz", "(*[<b>"]) expect(await placeOf(page, query, THE_RULE)).toBe(Infinity);
  });
}

for (const [language, query, marked] of [
  ["zh-CN", "什么是逆序数", /^逆序/],
  ["es", "que es una inversion", /^inversi/i],
  ["en", "what is an inversion", /^inversion/i],
]) {
  test(`${language}: a result marks the words that matched, and no others`, async ({ page }) => {
    await open(page, `${folderOf(language)}index.html`);
    const box = await search(page, query);
    // An input method sends no key for a whole word.
    await box.dispatchEvent("compositionend");
    await expect(page.locator("#mdbook-searchresults-header")).toContainText(query);
    await page.locator(`#mdbook-searchresults li:has(em) a[href*="inversions.html"]`).first().tap();
    await expect(page).toHaveURL(new RegExp(`/${folderOf(language)}inversions.html`));
    await expect(page.locator("main mark").first()).toBeAttached();
    for (const word of await page.locator("main mark").allTextContents()) expect(word).toMatch(marked);
  });
}

test("a search in the address is ranked by the guide's own script", async ({ page }) => {
  await open(page, "index.html?search=4x4");
  await expect(page.locator("#mdbook-searchresults li").first()).toBeVisible();
});
