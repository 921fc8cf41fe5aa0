// Prints figures; it asserts only that what it timed really happened.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildBook, fence, folderOf, sliding } from "../books.js";
import { host } from "../host.js";
import { GUIDE, PAGES, PHONE, address, open, shiftOnWaking, test } from "../tests/support.js";
import { LIMITS, weigh } from "../weight.js";
import { FRAME, shuffle, slowDown } from "./support.js";

/** A book of one chapter in the stock theme, with no figures. Gives its address. */
function stockPage(chapter) {
  const folder = folderOf("stock");
  mkdirSync(`${folder}/src`, { recursive: true });
  writeFileSync(`${folder}/book.toml`, '[book]\ntitle = "Stock"\n');
  // Unnumbered, because the sidebar's bold chapter number would load another font.
  writeFileSync(`${folder}/src/SUMMARY.md`, "[Page](page.md)\n");
  writeFileSync(`${folder}/src/page.md`, chapter);
  sliding("build", folder);
  return pathToFileURL(`${folder}/book/index.html`).href;
}

test("weight", async ({ context }) => {
  const kilobytes = async (url) => Math.round((await weigh(context, url)).bytes / 1000);
  for (const [file, limit] of Object.entries(LIMITS)) {
    for (const folder of ["", "es/", "zh-CN/"]) {
      console.log(`${folder}${file}: ${await kilobytes(address(folder + file))} KB (at most ${limit / 1000})`);
    }
  }
  console.log(`stock page, empty: ${await kilobytes(stockPage(""))} KB`);
  console.log(`stock page, with a heading: ${await kilobytes(stockPage("# Heading\n"))} KB`);
});

test("the wait between a page being drawn and being live, on slow 4G", async ({ browser }) => {
  const site = await host(GUIDE);
  for (const file of Object.keys(LIMITS)) {
    const waits = [];
    for (let round = 0; round < 5; round++) {
      const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
      await slowDown(page);
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
      await page.addInitScript(() => {
        new MutationObserver(() => (window.liveAt ??= performance.now())).observe(document, { subtree: true, attributeFilter: ["data-live"] });
      });
      await page.goto(site.address + file);
      const times = await page.waitForFunction(() => window.liveAt && [performance.getEntriesByName("first-contentful-paint")[0].startTime, window.liveAt]);
      waits.push(await times.jsonValue());
      await page.close();
    }
    const [drawn, live] = waits.sort((a, b) => a[1] - b[1])[2];
    console.log(`${file}: live at ${(live / drawn).toFixed(1)}× the time to its first paint, ${((live - drawn) / 1000).toFixed(2)} s after it`);
  }
  await site.stop();
});

test("layout shift", async ({ page }) => {
  const shifts = [];
  for (const viewport of [{ width: 375, height: 1400 }, { width: 1280, height: 1400 }]) {
    await page.setViewportSize(viewport);
    for (const file of PAGES) shifts.push([await shiftOnWaking(page, file), file, viewport.width]);
  }
  const [shift, file, width] = shifts.sort((a, b) => b[0] - a[0])[0];
  console.log(`layout shift on waking: ${shift.toFixed(4)} at worst, on ${file} at ${width} px`);
});

test("long pages", async ({ page }) => {
  await page.addInitScript(() => {
    const compile = WebAssembly.compile;
    window.longest = 0;
    const note = (list) => list.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)));
    WebAssembly.compile = (bytes) => compile(bytes).finally(() => new PerformanceObserver(note).observe({ type: "longtask" }));
  });
  await slowDown(page);
  for (const [name, url] of [["print.html", "print.html"], ["100 figures", buildBook("many", fence("checker", shuffle("4")).repeat(100))]]) {
    await open(page, url);
    for (let screens = 0; screens < 20; screens++) {
      await page.mouse.wheel(0, 700);
      await page.waitForTimeout(100);
    }
    const longest = await page.evaluate("window.longest");
    console.log(`${name}: the longest task in waking and scrolling is ${longest ? (longest / FRAME).toFixed(1) : "under 3"} frames`);
  }
});

test("the search, in wasm against one native thread", async ({ context }) => {
  const board = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";
  const ratios = [];
  for (let round = 0; round < 5; round++) {
    let start = performance.now();
    const { route } = JSON.parse(sliding("solve", "--shortest", "--threads", "1", "--json", board));
    const native = performance.now() - start;
    // A new tab, because a used one would come back with the route already proved.
    const page = await context.newPage();
    const game = await open(page, `play.html?board=${board}`, "play");
    await (await game.rare("shortest")).click();
    start = performance.now();
    await page.waitForFunction(() => document.querySelector(".sliding-length").textContent.includes("The shortest"), null, { polling: 20, timeout: 0 });
    ratios.push((performance.now() - start) / native);
    await game.says(`The shortest route: ${route.length} moves.`);
  }
  console.log(`search in a Worker: ${ratios.sort((a, b) => a - b)[2].toFixed(2)}× native's time, the median of five`);
});
