// How much of a frame a key takes on a slow phone.

import { PHONE, expect, open, test } from "../tests/support.js";
import { record, replay } from "./replay.js";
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
  const tiles = board.split(/[ /]/);
  const typed = tiles.flatMap((tile) => [...tile, ...(["1", "2", "3"].includes(tile) ? ["Enter"] : [])]);
  const play = async () => {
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
  };
  return { figure: checker.root, play };
}

async function sliding(page) {
  const game = await open(page, `play.html?board=${shuffle("12")}`, "play");
  await game.root.locator('[data-cell][tabindex="0"]').focus();
  const play = async () => {
    const slide = await keysToLayout(page, ARROWS);
    await game.says(/1[56]\d moves/);
    return { "slide on 12×12": slide };
  };
  return { figure: game.root, play };
}

const htmlOf = (figure) => figure.evaluate((element) => element.outerHTML);

async function recorded(browser, scene) {
  const page = await browser.newPage(PHONE);
  const { figure, play } = await scene(page);
  const tape = await figure.evaluateHandle(record);
  await play();
  const recording = { scene, tape: await tape.jsonValue(), ending: await htmlOf(figure) };
  await page.close();
  return recording;
}

const WAYS = [
  { way: "slowed", isSlowed: true },
  { way: "slowed, its edits replayed without our code", isSlowed: true, isReplayed: true },
  // The throttle's interruptions can cost more than the four times asked for.
  { way: "not slowed" },
];

async function timed(browser, { scene, tape, ending }, { isSlowed, isReplayed }) {
  const page = await browser.newPage(PHONE);
  const { figure, play } = await scene(page);
  if (isReplayed) await figure.evaluate(replay, tape);
  if (isSlowed) await slowDown(page);
  const shares = await play();
  expect(await htmlOf(figure)).toBe(ending);
  await page.close();
  return shares;
}

test("frames (at most 1, slowed)", async ({ browser }) => {
  test.setTimeout(ROUNDS * 180_000);
  const [recordings, shares] = [[await recorded(browser, typing), await recorded(browser, sliding)], {}];
  for (let round = 0; round < ROUNDS; round++) {
    for (const recording of recordings) {
      for (const { way, ...conditions } of WAYS) {
        for (const [name, share] of Object.entries(await timed(browser, recording, conditions))) {
          ((shares[name] ??= {})[way] ??= []).push(share);
        }
      }
    }
  }
  for (const [name, ways] of Object.entries(shares)) {
    console.log(name);
    for (const [way, all] of Object.entries(ways)) {
      const sorted = all.sort((a, b) => a - b).map((share) => share.toFixed(2));
      console.log(`  ${way}: ${sorted[(ROUNDS - 1) / 2]} of a frame, from ${sorted[0]} to ${sorted.at(-1)}`);
    }
  }
});
