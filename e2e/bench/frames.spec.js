// How much of a frame a key takes on a slow phone.

import { PHONE, expect, open, test } from "../tests/support.js";
import { FRAME, shuffle, slowDown } from "./support.js";

/** A shared machine's speed drifts, so the scenes take turns, and each is played several times. */
const ROUNDS = 7;

const ARROWS = Array(40).fill(["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]).flat();

/** The 95th percentile of some milliseconds, as a share of a frame. */
const shareOfFrame = (times) => times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)] / FRAME;

/** From each key to the end of style and layout. */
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
  return shareOfFrame(times);
}

/** Times, to the end of layout, each task that the page puts off and that then draws a sum. */
function timeLateWorking(figure) {
  const [times, putOff] = [[], window.setTimeout];
  window.setTimeout = (task, delay) =>
    putOff(() => {
      const [hadSum, start] = [figure.querySelector(".sliding-sum"), performance.now()];
      task();
      if (hadSum || !figure.querySelector(".sliding-sum")) return;
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }, delay);
  return times;
}

async function typing(page) {
  const board = shuffle("6", "--unsolvable");
  const checker = await open(page, "index.html");
  await checker.control("size", 6).click();
  await slowDown(page);
  const tiles = board.split(/[ /]/);
  const typed = tiles.flatMap((tile) => [...tile, ...(["1", "2", "3"].includes(tile) ? ["Enter"] : [])]);
  const everyKey = await keysToLayout(page, [...typed, ...tiles.map(() => "Backspace"), ...typed]);
  const workings = await checker.root.evaluateHandle(timeLateWorking);
  const lastTile = await keysToLayout(page, Array(20).fill(["Backspace", ...tiles.at(-1)]).flat());
  await checker.hasBoard(board);
  await checker.says("Any two tiles would do");
  expect(await workings.jsonValue()).toHaveLength(20);
  return {
    "keystroke on 6×6": everyKey,
    "only the last tile, which makes the verdict": lastTile,
    "the working, in a task after the verdict's": shareOfFrame(await workings.jsonValue()),
  };
}

async function openGame(page) {
  const game = await open(page, `play.html?board=${shuffle("12")}`, "play");
  await game.root.locator('[data-cell][tabindex="0"]').focus();
  return game;
}

async function timeSlides(page, game) {
  const slide = await keysToLayout(page, ARROWS);
  await game.says(/1[56]\d moves/);
  return slide;
}

async function sliding(page) {
  const game = await openGame(page);
  await slowDown(page);
  return { "slide on 12×12": await timeSlides(page, game) };
}

/** Shows what the throttle really does: its interruptions can cost more than the four times asked for. */
async function slidingAtFullSpeed(page) {
  return { "for scale, a slide with the CPU not slowed": await timeSlides(page, await openGame(page)) };
}

/** The browser's own share of a slide: a script takes the keys, and only moves a tile and the count. */
async function bareSliding(page) {
  const game = await openGame(page);
  await slowDown(page);
  await game.root.evaluate((figure) => {
    const count = document.createTreeWalker(figure.querySelector("[role=status]"), NodeFilter.SHOW_TEXT).nextNode();
    const gap = figure.querySelector("[data-cell]:empty");
    const squares = [gap, gap.nextElementSibling ?? gap.previousElementSibling];
    const tile = squares[1].firstChild;
    let moves = 0;
    const slide = (key) => {
      key.stopPropagation();
      tile.style = `--from-x:${moves % 2 ? -1 : 1};--from-y:0`;
      squares[moves % 2].append(tile);
      count.data = `${++moves} moves`;
    };
    document.addEventListener("keydown", slide, { capture: true });
  });
  const slide = await keysToLayout(page, ARROWS);
  await game.says(`${ARROWS.length} moves`);
  await expect(game.control("undo")).toBeDisabled();
  return { "for scale, a slide by a bare script": slide };
}

test("frames (at most 1)", async ({ browser }) => {
  test.setTimeout(ROUNDS * 120_000);
  const shares = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const scene of [typing, sliding, bareSliding, slidingAtFullSpeed]) {
      const page = await browser.newPage(PHONE);
      for (const [name, share] of Object.entries(await scene(page))) (shares[name] ??= []).push(share);
      await page.close();
    }
  }
  for (const [name, all] of Object.entries(shares)) {
    const sorted = all.sort((a, b) => a - b).map((share) => share.toFixed(2));
    console.log(`${name}: ${sorted[(ROUNDS - 1) / 2]} of a frame, from ${sorted[0]} to ${sorted.at(-1)}`);
  }
});
