// The site over HTTP: installed, kept for use with no network, and upgraded.

import { spawn } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildBook, fence, folderOf, sliding } from "../books.js";
import { host } from "../host.js";
import { CHAPTERS, expect, figureOf, GUIDE, open, PHONE, test } from "./support.js";

test.use(PHONE);

const isKept = (page, scope) =>
  page.waitForFunction((worker) => navigator.serviceWorker.controller?.scriptURL === worker, `${scope}sw.js`);

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Resolves once a new worker has taken over, or has failed to install. */
const checkForUpgrade = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
  });

function editConfig(folder, from, to) {
  writeFileSync(`${folder}/book.toml`, readFileSync(`${folder}/book.toml`, "utf8").replace(from, to));
}

const keepOffline = (folder) => editConfig(folder, "[preprocessor.sliding]", "[preprocessor.sliding]\noffline = true");

/** Two releases of one book, whose text and styles both differ. */
function releases(name) {
  buildBook(name);
  const folder = folderOf(name);
  keepOffline(folder);
  editConfig(folder, "additional-css = [", 'additional-css = ["release.css", ');
  return [1, 2].map((release) => {
    appendFileSync(`${folder}/src/puzzle.md`, `\nRelease ${release}.\n`);
    writeFileSync(`${folder}/release.css`, `main { z-index: ${release} }`);
    sliding("build", folder, "-d", `${folder}/${release}`);
    return `${folder}/${release}`;
  });
}

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 }, hasTouch: false, isMobile: false });

  test("an author's picture, and Enlarge, work with the host gone", async ({ page }) => {
    const art = readFileSync(`${GUIDE}images/picture.png`);
    buildBook("art-offline", "No figure here.", { "SUMMARY.md": "- [A](puzzle.md)\n- [B](b.md)", "b.md": fence("play", "image: art.png\n1 2/_ 3"), "art.png": art });
    const folder = folderOf("art-offline");
    keepOffline(folder);
    sliding("build", folder);
    const site = await host(`${folder}/book`);
    await page.goto(site.address);
    await isKept(page, site.address);
    await site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    const [picture, game] = await Promise.all([page.waitForResponse(`${site.address}art.png`), open(page, `${site.address}b.html`, "play")]);
    expect(picture.ok()).toBe(true);
    await game.control("enlarge").click();
    await expect(game.root).toHaveAttribute("data-enlarged");
  });
});

async function expectRelease(page, release) {
  await expect(page.locator("main p").last()).toHaveText(`Release ${release}.`);
  await expect(page.locator("main")).toHaveCSS("z-index", String(release));
}

for (const folder of ["", "zh-CN/"]) {
  test(`after one visit to /guide/${folder}, all of that language works with the host gone`, async ({ page }) => {
    const site = await host(GUIDE, "/guide/");
    const home = site.address + folder;
    await open(page, home);
    await isKept(page, home);
    await site.stop();
    const languageOf = (path) => path.match(/^\/guide\/(es\/|zh-CN\/)?/)[1] ?? "";
    expect(new Set(site.asked.map(languageOf))).toEqual(new Set([folder]));

    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    for (const file of CHAPTERS) {
      await page.goto(home + file);
      await expect(page.locator("main h1"), file).toBeVisible();
    }
    await (await open(page, `${home}?board=1,2/3,0`)).hasVerdict("solvable");
    await open(page, `${home}pictures.html`, "picture");
    await page.goto(`${home}faq.html?search=Loyd`);
    await expect(page.locator("#mdbook-searchresults li").first()).toBeVisible();
  });
}

test("a page's manifest has what installing needs, in its language", async ({ page }) => {
  const site = await host(GUIDE, "/guide/");
  await open(page, `${site.address}es/play.html`, "play");
  const browser = await page.context().newCDPSession(page);
  const { url, errors, data } = await browser.send("Page.getAppManifest");
  expect([url, errors]).toEqual([`${site.address}es/manifest.webmanifest`, []]);
  const { name, display, start_url: start, icons } = JSON.parse(data);
  expect(await page.title()).toContain(name);
  expect([display, icons.map((icon) => icon.sizes)]).toEqual(["minimal-ui", ["192x192", "512x512"]]);
  for (const file of [start, ...icons.map((icon) => icon.src)]) {
    expect((await page.request.get(new URL(file, url).href)).status(), file).toBe(200);
  }
  await site.stop();
});

for (const path of ["/", "/a/b/"]) {
  test(`under ${path}, a new release replaces the old one whole, and keeps the reader's board`, async ({ page }) => {
    const [first, second] = releases(`upgraded-${path.length}`);
    const site = await host(first, path);
    const checker = await open(page, site.address);
    await isKept(page, site.address);
    await checker.cell(0).focus();
    await page.keyboard.type("213456780");
    const stored = await page.evaluate((key) => localStorage[key], `${path}will-it-slide:board`);
    expect(stored).toContain("2,1,3/4,5,6/7,8,0");
    const [oldCache] = await cacheNames(page);

    site.folder = second;
    await page.reload();
    await expectRelease(page, 1);
    await checkForUpgrade(page);
    await site.stop();
    await page.reload();
    await expectRelease(page, 2);
    await (await figureOf(page, "checker")).hasBoard("2 1 3/4 5 6/7 8 0");
    expect(await page.evaluate((key) => localStorage[key], `${path}will-it-slide:board`)).toBe(stored);
    await expect.poll(() => cacheNames(page)).toEqual([expect.not.stringContaining(oldCache)]);
  });
}

const ALL_HABITS = ["hidesSettings", "rewritesPages", "cleansAddresses", "failsOn404Page"];

for (const habits of [[], ALL_HABITS]) {
  test(`a release that is only half uploaded is not taken, by a host with ${habits.length} habits`, async ({ page }) => {
    const [first, second] = releases(`half-uploaded-${habits.length}`);
    const site = await host(first, "/", habits);
    await open(page, site.address);
    await isKept(page, site.address);
    site.folder = `${second}-so-far`;
    for (const spoil of [
      () => cpSync(`${first}/index.html`, `${site.folder}/index.html`),
      () => writeFileSync(`${site.folder}/puzzle.html`, readFileSync(`${second}/puzzle.html`).subarray(0, -300)),
      () => rmSync(`${site.folder}/print.html`),
      () => rmSync(`${site.folder}/sliding/engine.js`),
    ]) {
      cpSync(second, site.folder, { recursive: true });
      spoil();
      await checkForUpgrade(page);
      await page.reload();
      await expectRelease(page, 1);
    }
    site.folder = second;
    await checkForUpgrade(page);
    await site.stop();
    await page.reload();
    await expectRelease(page, 2);
  });
}

for (const habits of [...ALL_HABITS.map((habit) => [habit]), ALL_HABITS]) {
  test(`a book with odd names is kept, from a host that ${habits.join(", ")}`, async ({ page }) => {
    const art = readFileSync(`${GUIDE}images/icon-192.png`);
    const name = `odd-${habits.join("-")}`;
    buildBook(name, "[Next](<a+b (1).md>)", {
      "SUMMARY.md": "- [A](puzzle.md)\n- [B](<a+b (1).md>)",
      "a+b (1).md": "![](art@2x.png) ![](art%402x.png) ![](<é,~(2).png>)",
      "art@2x.png": art,
      "é,~(2).png": art,
      "own.html": "<!doctype html><body><a href='puzzle.html'>Mine</a></body>",
      _headers: "/*\n  X-Frame-Options: DENY",
      _redirects: "/old /",
    });
    keepOffline(folderOf(name));
    sliding("build", folderOf(name));
    const site = await host(`${folderOf(name)}/book`, "/", habits);
    await page.goto(site.address);
    await isKept(page, site.address);
    await site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto(`${site.address}own.html`);
    await page.getByText("Mine").tap();
    await page.locator("main").getByText("Next").tap();
    await page.waitForURL(/a\+b/);
    const widths = () => page.locator("main img").evaluateAll((images) => images.map((image) => image.naturalWidth));
    await expect.poll(async () => new Set(await widths())).toEqual(new Set([192]));
  });
}

test.describe("with the host gone", () => {
  test.use({ failsToLoad: true });

  test("a language that was visited opens, and for another the page stays and says why", async ({ page }) => {
    const site = await host(GUIDE, "/guide/", ALL_HABITS);
    for (const home of [site.address, `${site.address}es/`]) {
      await open(page, `${home}play`, "play");
      await isKept(page, home);
    }
    await site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    const menu = page.locator(".sliding-languages");
    for (const [notice, next] of [["No hay conexión", "en"], ["There is no connection", "es"]]) {
      const here = page.url();
      await menu.locator("summary").tap();
      await menu.locator("a[lang=zh-CN]").tap();
      await expect(menu.getByRole("status")).toContainText(notice);
      await expect(menu.getByRole("status")).toBeInViewport({ ratio: 1 });
      expect(page.url()).toBe(here);
      await menu.locator(`a[lang=${next}]`).tap();
      await expect(page.locator("html")).toHaveAttribute("lang", next);
      await figureOf(page, "play");
    }
  });
});

test("serve drives out a worker that a published site left at its address", async ({ page }) => {
  const [first] = releases("previewed");
  const site = await host(first);
  await open(page, site.address);
  await isKept(page, site.address);
  await site.stop();

  const server = spawn(process.env.MDBOOK_SLIDING, ["serve", folderOf("previewed"), "--port", String(site.port)]);
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  try {
    await expect.poll(() => log).toContain("Serving at");
    await page.reload();
    await expectRelease(page, 2);
    expect(await cacheNames(page)).toEqual([]);
  } finally {
    server.kill("SIGINT");
  }
});
