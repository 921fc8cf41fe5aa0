// The guide in Spanish and Chinese.

import {
  address,
  axeViolations,
  brokenLinks,
  CHAPTERS,
  crampedButtons,
  expect,
  figureOf,
  open,
  overflow,
  paste,
  PHONE,
  test,
  wakeAll,
} from "./support.js";

/** Common English words that are not Spanish. Sources, snippets and quotations are left out. */
const ENGLISH = /\b(the|and|with|of|is|are|your|gap|tiles?|boards?)\b/gi;

async function switchTo(page, language) {
  await page.locator(".sliding-languages summary").tap();
  await page.locator(`.sliding-languages a[lang="${language}"]`).tap();
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

/** What is shown, and what a screen reader is told. */
const wordsOn = (page) =>
  page.locator("body").evaluate((body) => {
    const copy = body.cloneNode(true);
    copy.querySelectorAll("script, style, noscript, code, pre, em, a[href^=http]").forEach((quoted) => quoted.remove());
    const labels = [...copy.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
    );
    return [copy.textContent, ...labels].join(" ");
  });

test.use(PHONE);

for (const language of ["es", "zh-CN"]) {
  for (const file of CHAPTERS) {
    test(`${language}/${file} fits 320 px, and its links land`, async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await page.goto(address(`${language}/${file}`));
      await wakeAll(page);
      expect(await overflow(page)).toBe(0);
      expect(await crampedButtons(page)).toEqual([]);
      expect(await brokenLinks(page)).toEqual([]);
      expect(await wordsOn(page)).not.toContain("**");
      await expect(page.locator(".sliding-translation-note")).toBeVisible();
    });
  }

  test(`${language}: the front page passes axe, with the language menu open`, async ({ page }) => {
    await open(page, `${language}/index.html`);
    await page.locator(".sliding-languages summary").tap();
    expect(await axeViolations(page, "#mdbook-menu-bar")).toEqual([]);
    await page.keyboard.press("Escape");
    expect(await axeViolations(page)).toEqual([]);
  });

  test(`${language}: live figures, the reader's errors and mdBook's labels have no English`, async ({ page }) => {
    const checker = await open(page, `${language}/index.html`);
    await checker.control("swap").tap();
    await paste(page, "1 2 3\n4 5 6\n7 8");
    await expect(checker.control("text")).toBeVisible();
    expect((await wordsOn(page)).match(ENGLISH)).toBeNull();

    const game = await open(page, `${language}/play.html`, "play");
    await game.control("show").tap();
    await game.control("step").tap();
    expect((await wordsOn(page)).match(ENGLISH)).toBeNull();

    await (await open(page, `${language}/embed.html?board=1,3/2,0`)).hasVerdict("unsolvable");
    expect((await wordsOn(page)).match(ENGLISH)).toBeNull();

    // Its first chapter has only the checker's words, and its later ones need the rest.
    for (const kind of ["leap", "quiz"]) {
      const figure = await open(page, `${language}/print.html`, kind);
      expect((await figure.root.innerText()).match(ENGLISH)).toBeNull();
    }
  });
}

test("the paste box opens with its button on screen", async ({ page }) => {
  const checker = await open(page, "zh-CN/index.html");
  await (await checker.rare("open-text")).tap();
  await expect(checker.control("read")).toBeInViewport({ ratio: 0.9 });
});

test("the switch keeps a half-typed board, there and back", async ({ page }) => {
  const checker = await open(page, "index.html");
  const entered = async () => (await checker.tiles()).filter(Boolean);
  for (const tile of [5, 1, 7]) await checker.control("tile", tile).tap();
  await switchTo(page, "zh-CN");
  await expect.poll(entered).toEqual(["5", "1", "7"]);
  await checker.control("tile", 9).tap();
  await switchTo(page, "es");
  await switchTo(page, "en");
  await expect.poll(entered).toEqual(["5", "1", "7", "9"]);
});

test("the switch translates what was assumed", async ({ page }) => {
  const checker = await open(page, "index.html");
  await paste(page, "1 2 3/4 5 6/8 7 9");
  await switchTo(page, "es");
  await checker.says(/9.* hueco/);
  await expect(checker.root).not.toContainText("read as the gap");
  await switchTo(page, "en");
  await checker.says("9 read as the gap");
});

test("the switch keeps a linked board as the reader has changed it", async ({ page }) => {
  const checker = await open(page, "index.html?board=1,2,3/4,5,6/8,7,0");
  await checker.control("swap").tap();
  await switchTo(page, "es");
  await (await figureOf(page, "checker")).hasBoard("1 2 3/4 5 6/7 8 0");
});

test("the switch keeps the chapter, the section and a lesson's board", async ({ page }) => {
  const lesson = await open(page, "smallest.html#two-rings", "attempt");
  await lesson.cell(1).tap();
  const board = await lesson.root.getAttribute("data-board");
  await switchTo(page, "es");
  await expect(page).toHaveURL(address("es/smallest.html#two-rings"));
  await expect(page.locator("#two-rings")).toBeInViewport();
  await (await figureOf(page, "attempt")).hasBoard(board);
});

test("full-width digits can be typed into a board", async ({ page }) => {
  const checker = await open(page, "zh-CN/index.html");
  await checker.control("size", 3).tap();
  const keyboard = await page.context().newCDPSession(page);
  for (const key of "１２３４５６８７０") await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key });
  await checker.hasBoard("1 2 3/4 5 6/8 7 0");
  await checker.says("无解");
});
