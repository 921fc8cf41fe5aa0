// Prints figures; it asserts only that what it timed really happened.

import { buildBook, fence, sliding } from "../books.js";
import { PAGES, PHONE, open, shiftOnWaking, test } from "../tests/support.js";
import { weights } from "../weight.js";

const FRAME = 1000 / 60;

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** From each key to the end of style and layout, as a share of a frame, at the 95th percentile. */
async function keysToLayout(page, keys) {
  const times = await page.evaluate(async (all) => {
    const times = [];
    for (const key of all) {
      await new Promise((next) => requestAnimationFrame(() => setTimeout(next, 20)));
      const start = performance.now();
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, keys);
  return (times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)] / FRAME).toFixed(2);
}

const shuffle = (width, ...words) => String(sliding("shuffle", "--width", width, "--seed", "3", ...words)).trim();

test("weight", async ({ page }) => {
  const { ours, stock } = await weights(page);
  console.log(`front page: ${Math.round(ours / 1000)} KB, ${(ours / stock).toFixed(2)}× an empty stock page (at most 1.3)`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("keystrokes", async ({ page }) => {
    const board = shuffle("6", "--unsolvable");
    const checker = await open(page, "index.html");
    await checker.control("size", 6).click();
    await slowDown(page);
    const tiles = board.split(/[ /]/);
    const typed = tiles.flatMap((tile) => [...tile, ...(["1", "2", "3"].includes(tile) ? ["Enter"] : [])]);
    const rubbedOut = tiles.map(() => "Backspace");
    console.log(`keystroke on 6×6: ${await keysToLayout(page, [...typed, ...rubbedOut, ...typed, ...rubbedOut, ...typed])} of a frame (at most 1)`);
    const flipping = Array(20).fill(["Backspace", ...tiles.at(-1)]).flat();
    console.log(`only keys that make or unmake the verdict: ${await keysToLayout(page, flipping)} of a frame`);
    await checker.hasBoard(board);
  });

  test("slides", async ({ page }) => {
    const game = await open(page, `play.html?board=${shuffle("12")}`, "play");
    await game.root.locator('[data-cell][tabindex="0"]').focus();
    await slowDown(page);
    const lap = ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"];
    console.log(`slide on 12×12: ${await keysToLayout(page, Array(40).fill(lap).flat())} of a frame (at most 1)`);
    await game.says(/1[56]\d moves/);
  });
});

test("layout shift", async ({ page }) => {
  const shifts = [];
  for (const viewport of [{ width: 375, height: 1400 }, { width: 1280, height: 1400 }]) {
    await page.setViewportSize(viewport);
    for (const file of PAGES) shifts.push([await shiftOnWaking(page, file), file, viewport.width]);
  }
  const [shift, file, width] = shifts.sort((a, b) => b[0] - a[0])[0];
  console.log(`layout shift on waking: ${shift.toFixed(4)} at worst, on ${file} at ${width} px (under 0.02)`);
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

test("the search, in wasm against native", async ({ page }) => {
  const board = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";
  let start = performance.now();
  const { route } = JSON.parse(sliding("solve", "--shortest", "--json", board));
  const native = performance.now() - start;
  const game = await open(page, `play.html?board=${board}`, "play");
  await game.control("shortest").click();
  start = performance.now();
  await page.waitForFunction(() => document.querySelector(".sliding-length").textContent.includes("The shortest"), null, { polling: 20, timeout: 0 });
  console.log(`search in a Worker: ${((performance.now() - start) / native).toFixed(2)}× native's ${(native / 1000).toFixed(1)} s (aim 1.5)`);
  await game.says(`The shortest route: ${route.length} moves.`);
});
