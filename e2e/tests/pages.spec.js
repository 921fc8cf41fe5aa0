import { readFileSync } from "node:fs";
import {
  CHAPTERS,
  PAGES,
  PHONE,
  address,
  axeViolations,
  brokenLinks,
  crampedButtons,
  expect,
  open,
  overflow,
  test,
  useTheme,
  wakeAll,
} from "./support.js";

const source = (file) => readFileSync(new URL(`../../src/${file}`, import.meta.url), "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

// The tests below go through whatever was built, so these two check that everything was.
test("every chapter is built", () => {
  const listed = matches(source("SUMMARY.md"), /\(([\w-]+)\.md\)/g).map((name) => `${name}.html`);
  expect(listed).toContain("index.html");
  expect(PAGES.toSorted()).toEqual([...listed, "print.html"].sort());
});

test("every fence becomes a figure", async ({ page }) => {
  // These two chapters are filled from the data files.
  const chapters = CHAPTERS.filter((file) => !["faq.html", "sources.html"].includes(file));
  const kindsOf = (figures) => figures.map((figure) => figure.dataset.kind);
  for (const file of chapters) {
    const fences = matches(source(file.replace(".html", ".md")), /^```sliding (\w+)/gm);
    expect(fences, file).not.toHaveLength(0);
    await page.goto(address(file));
    expect(await page.locator("figure.sliding").evaluateAll(kindsOf), file).toEqual(fences);
  }
});

for (const file of PAGES) {
  test(`${file} passes axe in the light theme, and has no broken link`, async ({ page }) => {
    test.slow(file === "print.html");
    await useTheme(page, "light");
    await page.goto(address(file));
    await wakeAll(page);
    expect(await axeViolations(page)).toEqual([]);
    expect(await brokenLinks(page)).toEqual([]);
  });
}

// print.html has only the chapters' own colours.
for (const file of CHAPTERS) {
  for (const theme of file === "index.html" ? ["rust", "coal", "navy", "ayu"] : ["navy"]) {
    test(`${file} passes axe in the ${theme} theme`, async ({ page }) => {
      await useTheme(page, theme);
      await page.goto(address(file));
      await wakeAll(page);
      expect(await axeViolations(page)).toEqual([]);
    });
  }
}

test.describe("at 320 px", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  for (const file of PAGES) {
    test(`${file} fits`, async ({ page }) => {
      await page.goto(address(file));
      await wakeAll(page);
      expect(await overflow(page)).toBe(0);
      expect(await crampedButtons(page)).toEqual([]);
    });
  }

  test("twelve columns fit, at 24 px a square", async ({ page }) => {
    const checker = await open(page, `index.html?board=${[...Array(144).keys()]}`);
    expect((await checker.cell(0).boundingBox()).width).toBeGreaterThanOrEqual(24);
    expect(await overflow(page)).toBe(0);
  });

  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    test(`a half-typed board and its pad pass axe in the ${theme} theme`, async ({ page }) => {
      await useTheme(page, theme);
      const checker = await open(page, "index.html");
      for (const tile of [3, 3, 0, 0]) await checker.control("tile", tile).tap();
      await (await checker.rare("goal")).selectOption("custom");
      await (await checker.rare("open-text")).tap();
      await page.evaluate(() => scrollTo(0, 0));
      expect(await axeViolations(page)).toEqual([]);
    });
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the figure is whole, and keeps no room for controls", async ({ page }) => {
    await page.goto(address("index.html"));
    await expect(page.locator(".sliding-sum")).toContainText("1 + 1 = 2");
    await expect(page.locator("[data-cell]")).toHaveCount(16);
    expect(await page.locator(".sliding-toolbar").boundingBox()).toBeNull();
  });
});

test("without WebAssembly the static figure stays, with no dead control", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(address("index.html"));
  await expect(page.locator("html")).toHaveClass(/sliding-static/);
  await expect(page.getByText("Not solvable")).toBeVisible();
  await expect(page.locator("figure.sliding :is(button, select, [data-action])")).toHaveCount(0);
});

test("print is dark on white, with the working and no controls", async ({ page }) => {
  await useTheme(page, "navy");
  const checker = await open(page, "index.html");
  const controls = checker.root.locator("button:visible, select:visible");
  await expect(controls).not.toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  await expect(checker.root).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(controls).toHaveCount(0);
  await expect(checker.root.locator(".sliding-sum")).toBeVisible();
});

test("a code sample's button copies it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(address("programmers.html"));
  const sample = page.locator("pre").first();
  await sample.hover();
  await sample.locator(".clip-button").click();
  await expect(sample).toContainText("Copied!");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("def is_solvable");
});

test("the bundle declares no global", async ({ page }) => {
  await open(page, "index.html");
  expect(await page.evaluate("[typeof wasm_bindgen, typeof load, typeof packed]")).toEqual(Array(3).fill("undefined"));
});

for (const theme of ["light", "navy"]) {
  test(`without light-dark(), tiles have faces and colours pass axe in the ${theme} theme`, async ({ page }) => {
    await useTheme(page, theme);
    await page.route(/sliding.*\.css/, (route) => {
      const css = readFileSync(new URL(route.request().url()), "utf8");
      return route.fulfill({ contentType: "text/css", body: css.replaceAll("light-dark(", "unknown(") });
    });
    const checker = await open(page, "index.html");
    await expect(checker.cell(0).locator(".sliding-tile")).toHaveCSS("background-color", "rgb(245, 237, 218)");
    expect(await axeViolations(page, "figure.sliding")).toEqual([]);
    await checker.control("swap").click();
    expect(await axeViolations(page, "figure.sliding")).toEqual([]);
  });
}

test("open menus and a route pass axe", async ({ page }) => {
  const game = await open(page, "play.html", "play");
  await game.rare("level", 1);
  expect(await axeViolations(page)).toEqual([]);
  await (await game.rare("size", 5)).click();
  await game.control("show").click();
  await game.control("step").click();
  await game.rare("speed");
  expect(await axeViolations(page)).toEqual([]);
});
