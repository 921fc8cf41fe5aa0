// A question about a paste, answered with one tap.
import { PHONE, axeViolations, expect, open, paste, test, useTheme } from "./support.js";

const ROWS = "1 2 3\n4 5 6\n8 7 0";

test.use(PHONE);

async function give(page, text) {
  const checker = await open(page, "index.html");
  await checker.cell(0).focus();
  await paste(page, text);
  return checker;
}

test("the readings are on screen, and a tap on a small board chooses it", async ({ page }) => {
  const checker = await give(page, `# listed downwards\n${ROWS}`);
  await expect(checker.part("verdict")).toContainText("by columns?");
  await expect(checker.part("verdict")).toBeInViewport({ ratio: 0.9 });
  for (const offer of [0, 1]) await expect(checker.control("choose", offer)).toBeInViewport({ ratio: 0.9 });

  await page.reload();
  await checker.control("choose", 0).getByText("5", { exact: true }).tap();
  await checker.hasBoard("1 4 8/2 5 7/3 6 0");
  await checker.control("undo").tap();
  await expect(checker.root.locator("textarea")).toHaveValue(`# listed downwards\n${ROWS}`);
});

for (const theme of ["light", "navy"]) {
  test(`ignored words are shown round the board until it is confirmed, in ${theme}`, async ({ page }) => {
    await useTheme(page, theme);
    const checker = await give(page, `My toy fell upside down\n${ROWS}`);
    await expect(checker.root.locator("mark")).toHaveText(ROWS);
    await checker.hasVerdict("none");
    expect(await axeViolations(page, "figure.sliding")).toEqual([]);
    await checker.control("choose").tap();
    await checker.hasVerdict("unsolvable");
  });
}

test("the keyboard reaches the answers, and then the board", async ({ page }) => {
  const checker = await give(page, "1 2 3 4 5 0");
  await expect(checker.control("choose")).toBeVisible();
  for (const key of ["Enter", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await checker.hasBoard("1 2 3/4 5 0");
  await expect(checker.root.locator("[data-cell]:focus")).toHaveCount(1);
});

test("the text can be mended under its question, which withdraws the answers", async ({ page }) => {
  const checker = await give(page, "1 2 3 4 5 0");
  await checker.root.locator("textarea").tap();
  await page.keyboard.press("End");
  await page.keyboard.type(" 7 8 6");
  await expect(checker.control("choose")).toBeHidden();
  await expect(checker.root.locator("textarea")).toBeInViewport();
  await checker.control("read").tap();
  await checker.hasBoard("1 2 3/4 5 0/7 8 6");
});

test("a double click on Read confirms nothing", async ({ page }) => {
  const checker = await open(page, "index.html");
  await (await checker.rare("open-text")).click();
  await checker.root.locator("textarea").fill(`My toy fell upside down\n${ROWS}`);
  await checker.control("read").dblclick();
  await expect(checker.control("choose")).toBeVisible();
  await checker.hasVerdict("none");
});
