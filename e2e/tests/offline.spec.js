// The site over HTTP: installed, kept for use with no network, and upgraded.

import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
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
    const stored = await page.evaluate(() => localStorage["will-it-slide:board"]);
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
    expect(await page.evaluate(() => localStorage["will-it-slide:board"])).toBe(stored);
    await expect.poll(() => cacheNames(page)).toEqual([expect.not.stringContaining(oldCache)]);
  });
}

test("a release that is only half uploaded is not taken", async ({ page }) => {
  const [first, second] = releases("half-uploaded");
  const site = await host(first);
  await open(page, site.address);
  await isKept(page, site.address);
  writeFileSync(`${second}/index.html`, readFileSync(`${first}/index.html`));
  site.folder = second;
  await checkForUpgrade(page);
  await site.stop();
  await page.reload();
  await expectRelease(page, 1);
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
