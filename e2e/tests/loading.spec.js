// Until a figure is live, and where it never is, no example passes for the reader's board.

import { buildBook, fence } from "../books.js";
import { address, expect, figureOf, holdWaking, open, paste, stopClock, test } from "./support.js";

const LINK = "?board=1,2,3/4,0,6/7,5,8";
const LINKED = ["index.html", "play.html", "embed.html"].map((file) => file + LINK);

const FAILURES = [
  ["without WebAssembly", "WebAssembly turned on", (page) => page.addInitScript(() => delete window.WebAssembly)],
  ["in an old browser", "a recent browser", (page) => page.addInitScript(() => delete window.DecompressionStream)],
];

async function expectNoBoard(page, words) {
  const figure = page.locator("figure.sliding").first();
  await expect(figure.getByText(words)).toBeVisible();
  await expect(figure.locator("[data-cell], [data-part=verdict]")).toHaveCount(0);
  expect(["none", null]).toContain(await figure.getAttribute("data-verdict"));
}

test("a linked board says that it is loading, and then has its own verdict", async ({ page }) => {
  await holdWaking(page);
  for (const path of LINKED) {
    await page.goto(address(path));
    await expectNoBoard(page, "Loading…");
    await page.evaluate("wake()");
    await expect(page.locator("figure.sliding").first()).toHaveAttribute("data-verdict", "solvable");
    await expect(page.locator("figure.sliding").first()).not.toContainText("Loading…");
  }
});

test("the example's verdict is not painted before the loader has seen the address", async ({ page }) => {
  let release;
  const isHeld = new Promise((resolve) => (release = resolve));
  await page.route(/sliding-\w+\.js$/, (route) => isHeld.then(() => route.continue()));
  await page.goto(address(LINKED[0]), { waitUntil: "commit" });
  await expect(page.locator("[data-cell]").first()).toBeVisible();
  await expect(page.getByRole("link", { name: "Why?", exact: true })).toBeVisible();
  await expect(page.locator("[data-follows]:visible")).toHaveCount(0);
  await expect(page.locator("[data-part=verdict]")).toBeHidden();
  const saidInTheEnd = await page.locator(".sliding-notice").evaluate((notice) => {
    notice.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    return getComputedStyle(notice, "::before").content;
  });
  expect(saidInTheEnd).toContain("did not load");
  release();
  await (await figureOf(page, "checker")).hasVerdict("solvable");
});

for (const [name, cause, arrange] of FAILURES) {
  test(`${name}, a linked board says why it cannot run, and an example says that it is one`, async ({ page }) => {
    await arrange(page);
    for (const path of LINKED) {
      await page.goto(address(path));
      await expectNoBoard(page, cause);
    }
    await page.goto(address("index.html"));
    await expect(page.getByText("This is only an example")).toBeVisible();
    await page.goto(address(`es/embed.html${LINK}`));
    await expectNoBoard(page, "navegador reciente");
  });
}

test("a pack that does not arrive is named as the cause", async ({ context }) => {
  // A page of its own, as the failed request is an error in the console.
  const page = await context.newPage();
  await page.route(/(core|lessons)\.js/, (route) => route.abort());
  await page.goto(address(LINKED[0]));
  await expectNoBoard(page, "did not load");
  await page.goto(address("invariant.html"));
  await expect(page.locator("figure.sliding").first().getByText("did not load")).toBeVisible();
});

test("the engine follows by itself, and typing and our own links do not wait for it", async ({ page }) => {
  await stopClock(page);
  const asked = [];
  page.on("request", (request) => /engine\.js/.test(request.url()) && asked.push(request));
  const checker = await open(page, LINKED[0]);
  await checker.hasVerdict("solvable");
  await checker.control("size", 3).click();
  await checker.cell(0).click({ force: true });
  await page.keyboard.type("213456780");
  await checker.hasVerdict("unsolvable");
  expect(asked).toHaveLength(0);
  await page.clock.runFor(5000);
  await expect.poll(() => asked).toHaveLength(1);
});

test("a paste that waits for the engine hides the last verdict", async ({ page }) => {
  let release;
  const isHeld = new Promise((resolve) => (release = resolve));
  await page.route(/engine\.js/, (route) => isHeld.then(() => route.continue()));
  const checker = await open(page, "index.html");
  await paste(page, "1 2\n3 x");
  await expect(checker.root.getByText("Loading…")).toBeVisible();
  await expect(checker.part("verdict")).toBeHidden();
  await checker.hasVerdict("none");
  await expect(checker.control("swap")).toHaveCount(0);
  release();
  await checker.hasBoard("1 2/3 0");
  await expect(checker.root.getByText("Loading…")).toHaveCount(0);
});

test("an engine that does not arrive is named, nothing is lost, and it is asked for again", async ({ context }) => {
  // A page of its own, as the failed request is an error in the console.
  const page = await context.newPage();
  await page.route(/engine\.js/, (route) => route.abort());
  await page.goto(address("index.html?board=1+2+3/4+_+5"));
  await expectNoBoard(page, "did not load");

  const game = await open(page, LINKED[1], "play");
  await game.control("hint").click();
  await game.says("has not loaded");
  await game.hasBoard("1 2 3/4 0 6/7 5 8");

  await open(page, "programmers.html", "diagnose");
  await expect(page.locator("[data-kind=verify]").getByText("did not load")).toBeVisible();

  const census = await open(page, "evidence.html", "census");
  await census.root.locator("button[data-action=run]").click();
  await census.says("Check your connection");

  const checker = await open(page, "index.html");
  await paste(page, "1 2\n3 x");
  await checker.says("has not loaded");
  await expect(checker.control("text")).toHaveValue("1 2\n3 x");
  await page.unroute(/engine\.js/);
  await checker.control("read").click();
  await checker.hasBoard("1 2/3 0");
});

test("while it loads, a figure plainly cannot take a tap", async ({ page }) => {
  await holdWaking(page);
  for (const file of ["index.html", "play.html", "invariant.html"]) {
    await page.goto(address(file));
    const figure = page.locator("figure.sliding:not([data-static])").first();
    await expect(figure.getByText("Loading…")).toHaveCSS("opacity", "1");
    await expect(figure.locator(".sliding-tray").first()).toHaveCSS("opacity", "0.45");
    await page.evaluate("wake()");
    await expect(figure.locator(".sliding-tray").first()).toHaveCSS("opacity", "1");
  }
});

test("a figure that this pack cannot make does not load for ever", async ({ page }) => {
  const book = buildBook("unmade", fence("checker", "2 1/3 0"));
  await holdWaking(page);
  await page.goto(book);
  await page.locator("figure").evaluate((figure) => (figure.dataset.setup = ""));
  await page.evaluate("wake()");
  await expect(page.getByText("This is only an example")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the figure says that it is an example, and embed.html why it is empty", async ({ page }) => {
    for (const [path, words] of [[LINKED[0], "only an example"], [LINKED[1], "only an example"], [LINKED[2], "needs JavaScript"]]) {
      await page.goto(address(path));
      expect(await page.locator("figure.sliding").first().innerText()).toContain(words);
    }
  });
});
