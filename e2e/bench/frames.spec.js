// A key's time on a slow phone, as a ratio to the browser's own share of it (see replay.js).

import { PHONE, expect, open, test } from "../tests/support.js";
import { record, replay } from "./replay.js";
import { shuffle, slowDown } from "./support.js";

/** A shared machine's speed drifts, so the scenes take turns, and each is played several times. */
const ROUNDS = 7;

const ARROWS = Array(40).fill(["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]).flat();

const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const percentile95 = (times) => sorted(times)[Math.floor(times.length * 0.95)];

/** Milliseconds from a key to the end of style and layout, at the 95th percentile. */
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
  return percentile95(times);
}

async function typing(page) {
  const board = shuffle("6", "--unsolvable");
  const checker = await open(page, "index.html");
  for (const side of ["rows", "columns"]) await (await checker.rare(side)).selectOption("6");
  await checker.cell(0).focus();
  const tiles = board.split(/[ /]/);
  const typed = tiles.flatMap((tile) => [...tile, ...(["1", "2", "3"].includes(tile) ? ["Enter"] : [])]);
  const play = async () => {
    const everyKey = await keysToLayout(page, [...typed, ...tiles.map(() => "Backspace"), ...typed]);
    const lastTile = await keysToLayout(page, Array(20).fill(["Backspace", ...tiles.at(-1)]).flat());
    await checker.hasBoard(board);
    await checker.says("Any two tiles would do");
    return {
      "keystroke on 6×6": everyKey,
      "only the last tile, which makes the verdict": lastTile,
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

/** Plays a recorded scene on a slowed CPU. Gives the milliseconds of each of its measures. */
async function timed(browser, { scene, tape, ending }, { isReplayed }) {
  const page = await browser.newPage(PHONE);
  const { figure, play } = await scene(page);
  if (isReplayed) await figure.evaluate(replay, tape);
  await slowDown(page);
  const times = await play();
  expect(await htmlOf(figure)).toBe(ending);
  await page.close();
  return times;
}

test("keys, against a replay of their edits", async ({ browser }) => {
  test.setTimeout(ROUNDS * 180_000);
  const recordings = [await recorded(browser, typing), await recorded(browser, sliding)];
  const ratios = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const recording of recordings) {
      const ours = await timed(browser, recording, { isReplayed: false });
      const replayed = await timed(browser, recording, { isReplayed: true });
      for (const measure of Object.keys(ours)) {
        ratios[measure] ??= [];
        ratios[measure].push(ours[measure] / replayed[measure]);
      }
    }
  }
  for (const [measure, rounds] of Object.entries(ratios)) {
    const shown = sorted(rounds).map((ratio) => ratio.toFixed(2));
    const median = shown[(ROUNDS - 1) / 2];
    console.log(`${measure}: ${median}× the replay's time, from ${shown[0]} to ${shown.at(-1)}`);
  }
});
