import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { isSolvable, shuffled } from "../../src/snippets/solvable.mjs";

const orders = (items) => (items.length ? items.flatMap((first) => orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest])) : [[]]);

function reachable(goal, width) {
  const found = new Map([[String(goal), goal]]);
  for (const board of found.values()) {
    const gap = board.indexOf(0);
    const beside = [gap - width, gap + width, gap % width ? gap - 1 : -1, (gap + 1) % width ? gap + 1 : -1];
    for (const cell of beside.filter((cell) => cell in board)) {
      const next = board.with(gap, board[cell]).with(cell, 0);
      if (!found.has(String(next))) found.set(String(next), next);
    }
  }
  return found;
}

const PYTHON = `
import json, random, sys
from solvable import is_solvable, shuffled
boards, goal, width, deals = json.load(sys.stdin)
random.seed(1)
json.dump([[is_solvable(board, goal, width) for board in boards], [shuffled(goal, width) for _ in range(deals)]], sys.stdout)`;

const LANGUAGES = {
  JavaScript(boards, goal, width, deals) {
    const random = Math.random;
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const dealt = Array.from({ length: deals }, () => shuffled(goal, width));
    Math.random = random;
    return [boards.map((board) => isSolvable(board, goal, width)), dealt];
  },
  Python(...question) {
    const options = { cwd: new URL("../../src/snippets", import.meta.url), input: JSON.stringify(question), maxBuffer: 1 << 26, stdio: "pipe" };
    return JSON.parse(execFileSync("python3", ["-B", "-c", PYTHON], options));
  },
};

for (const [language, run] of Object.entries(LANGUAGES)) {
  test(`the ${language} snippet refuses a bad width, and a board that is not its goal rearranged`, () => {
    const goal = [1, 2, 3, 4, 5, 0];
    for (const gap of [null, 6]) expect(() => run([[1, 2, 3, 4, 5, gap]], goal, 2, 0)).toThrow("write the gap as 0");
    for (const width of [undefined, "3", -2, 0, 1, 1.5, 4, 6]) expect(() => run([goal], goal, width, 0)).toThrow("the width must");
    for (const board of [[1, 1, 3, 4, 5, 0], [1, 2, 3, 4, 9, 0], [1, 2, 3, 4, 0, 0], [1, 2, 3, 0]]) {
      expect(() => run([board], goal, 2, 0)).toThrow("tiles once");
      expect(() => run([goal], board, 2, 0)).toThrow("tiles once");
    }
    expect(() => run([], [1, 1, 2, 0], 2, 1)).toThrow("tiles once");
  });

  test(`the ${language} snippet agrees with search, and shuffles fairly`, () => {
    for (const [goal, width] of [["1230", 2], ["123450", 3], ["012345", 2], ["314502", 2], ["12345670", 4], ["01234567", 4]]) {
      const tiles = [...goal].map(Number);
      const boards = orders(tiles);
      const truth = reachable(tiles, width);
      const deals = truth.size <= 360 ? 100 * truth.size : 0;
      const [verdicts, dealt] = run(boards, tiles, width, deals);
      expect(dealt).toHaveLength(deals);
      expect(boards.filter((board, at) => verdicts[at] !== truth.has(String(board)))).toEqual([]);
      const times = new Map([...truth.keys()].map((board) => [board, 0]));
      for (const board of dealt) times.set(String(board), times.get(String(board)) + 1);
      expect([...times].filter(([, count]) => dealt.length && !(count > 50 && count < 160))).toEqual([]);
    }
  });
}
