// The guide, worked on the reader's board. The arithmetic here is done afresh, and shares no code with the page's.

import { CHAPTERS, PHONE, address, expect, figureOf, holdWaking, open, overflow, test, wakeAll } from "./support.js";

const LESSONS = ["inversions", "width-rule", "invariant", "halves", "converse", "repair", "cycles"].map((name) => `${name}.html`);
const SHAPES = [[2, 2], [3, 3], [4, 4], [3, 4], [1, 5], [12, 12]];
const GOALS = ["standard", "gap-first", "spiral"];

const numbers = (count) => Array.from({ length: count }, (_, at) => at + 1);

function goalOf(name, rows, columns) {
  const tiles = numbers(rows * columns - 1);
  if (name !== "spiral") return name === "standard" ? [...tiles, 0] : [0, ...tiles];
  const cells = [];
  let [row, column, down, across] = [0, 0, 0, 1];
  for (const tile of [...tiles, 0]) {
    cells[row * columns + column] = tile;
    const [nextRow, nextColumn] = [row + down, column + across];
    const isOutside = nextRow < 0 || nextRow >= rows || nextColumn < 0 || nextColumn >= columns;
    if (isOutside || cells[nextRow * columns + nextColumn]) [down, across] = [across, -down];
    [row, column] = [row + down, column + across];
  }
  return cells;
}

function tally(cells, rows, columns) {
  const order = cells.filter(Boolean);
  const counts = order.map((tile, at) => order.slice(at).filter((other) => other < tile).length);
  const inversions = counts.reduce((sum, count) => sum + count);
  const row = rows - Math.floor(cells.indexOf(0) / columns);
  return { order, counts, inversions, row, total: inversions + (columns % 2 ? 0 : row) };
}

/** The goal with its gap walked about, and then, if it is to be unsolvable, two tiles swapped. */
function toy(rows, columns, goal, isSolvable) {
  const target = goalOf(goal, rows, columns);
  const cells = [...target];
  const exchange = (one, other) => ([cells[one], cells[other]] = [cells[other], cells[one]]);
  for (let step = 0, seed = 7; step < 41 * rows; step++) {
    seed = (seed * 75) % 65537;
    const gap = cells.indexOf(0);
    const sideways = [gap - 1, gap + 1].filter((cell) => Math.floor(cell / columns) === Math.floor(gap / columns));
    const beside = [...sideways, gap - columns, gap + columns].filter((cell) => cell in cells);
    exchange(gap, beside[seed % beside.length]);
  }
  if (!isSolvable) exchange(cells.indexOf(1), cells.indexOf(3));

  const [own, wanted] = [cells, target].map((board) => tally(board, rows, columns));
  const list = (terms, between) => (terms.length > 24 ? [...terms.slice(0, 4), "…", ...terms.slice(-4)] : terms).join(between);
  const [grouped, parity] = [(number) => number.toLocaleString("en"), (number) => (number % 2 ? "odd" : "even")];
  const lines = numbers(rows).map((row) => cells.slice((row - 1) * columns, row * columns).join(" "));
  return {
    board: lines.join("/") + (rows === 1 ? "/" : ""),
    goal,
    isSolvable,
    isLine: rows === 1,
    isEven: columns % 2 === 0,
    values: {
      verdict: isSolvable ? "solvable" : "unsolvable",
      order: list(own.order, " "),
      counts: list(own.counts, " + "),
      inversions: grouped(own.inversions),
      total: grouped(own.total),
      parity: parity(own.total),
      sum: `${grouped(own.inversions)} + ${own.row} = ${grouped(own.total)}`,
      "goal-order": list(wanted.order, " "),
      "goal-total": grouped(wanted.total),
      "goal-parity": parity(wanted.total),
      width: `${columns}`,
      hops: `${columns - 1}`,
      squares: `${rows * columns}`,
    },
  };
}

const TOYS = SHAPES.flatMap(([rows, columns]) => GOALS.flatMap((goal) => [true, false].map((isSolvable) => toy(rows, columns, goal, isSolvable))));

/** As when a board is entered in another tab. Then presses each Use my board, and reads the page. */
const enterAndRead = (page, { board, goal }) =>
  page.evaluate((record) => {
    const key = `${new URL(".", location).pathname}will-it-slide:board`;
    localStorage.setItem(key, record);
    dispatchEvent(new StorageEvent("storage", { key }));
    document.querySelectorAll("[data-action=use-mine]").forEach((button) => button.click());
    const shown = (selector, within = document) => [...within.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
    return shown("[data-takes-boards]").map((figure) => {
      const parts = shown(`[data-follows="${figure.dataset.name}"]`);
      return {
        board: figure.dataset.board,
        captions: shown("figcaption", figure).length,
        text: figure.querySelector(".sliding-body").innerText,
        prose: [...new Set(parts.map((part) => part.closest("p")))].map((it) => it.innerText).join(" "),
        values: parts.filter((part) => part.dataset.shows).map((part) => [part.dataset.shows, part.textContent]),
      };
    });
  }, `v=1&board=${board.replaceAll(" ", ",")}&goal=${goal}`);

const CLAIMS = {
  isSolvable: /board can be solved|board is solvable|all the way|does not stand in your way/,
  isUnsolvable: /no slides can|is unsolvable|never reach|one swap short|cannot be solved|lift out|Put the tiles back/,
  isOdd: /width is (\d+, which is )?odd|row is not needed/,
  isEven: /width is (\d+, which is )?even|row is needed/,
};

for (const file of CHAPTERS) {
  test(`${file} says nothing false of 36 boards`, async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    await page.goto(address(file));
    await wakeAll(page);
    const faults = [];
    for (const mine of TOYS) {
      const figures = await enterAndRead(page, mine);
      const fault = (what) => faults.push(`${mine.board.slice(0, 30)} to ${mine.goal}: ${what}`);
      const truth = { ...mine, isUnsolvable: !mine.isSolvable, isOdd: !mine.isEven };
      const worked = figures.filter((figure) => figure.prose);
      if (worked.length !== Number(file === "index.html" || LESSONS.includes(file))) fault("no sentences");
      for (const { board, captions, text, prose, values } of figures) {
        if (board !== mine.board) fault(`a figure has ${board}`);
        if (captions > 0) fault("a caption stayed");
        if (mine.isLine && /\b(even|odd|parity)\b/i.test(text + prose)) fault(`parity in: ${text} ${prose}`);
        for (const [claim, words] of Object.entries(CLAIMS)) if (words.test(prose) && !truth[claim]) fault(prose);
        for (const [name, value] of values) if (value !== (mine.values[name] ?? value) || value === "…") fault(`${name} is ${value}`);
      }
      if ((await overflow(page)) > 0) fault("the page overflows");
    }
    expect(faults).toEqual([]);
  });
}

const liveText = (page) => page.locator("p:has([data-follows])").allInnerTexts().then((all) => all.join(" "));

test("the front page works the sum as a board is typed, and keeps no old number meanwhile", async ({ page }) => {
  const checker = await open(page, "index.html");
  expect(await liveText(page)).toContain("1 + 1 = 2, which is even");
  await checker.control("size", 3).click();
  await page.keyboard.type("8672");
  expect((await liveText(page)).trim()).toBe("The calculation appears here once the board is whole.");
  await page.keyboard.type("54301");
  expect(await liveText(page)).toMatch(/8 6 7 2 5 4 3 1.*7 \+ 5 \+ 5 \+ 1 \+ 3 \+ 2 \+ 1 \+ 0 = 24.*can be solved/);
  await expect(page.locator(":is([aria-live], [role=status]) [data-follows]")).toHaveCount(0);
  await page.getByRole("link", { name: "Why?", exact: true }).click();
  await expect(page).toHaveURL(/smallest\.html/);
});

test("until a linked board is live, the example's sentences are not shown", async ({ page }) => {
  await holdWaking(page);
  await page.goto(address("index.html?board=1,2/3,0"));
  expect((await liveText(page)).trim()).toBe("");
  await page.evaluate(() => window.wake());
  await expect.poll(() => liveText(page)).toContain("can be solved");
});

test("a lesson opens on the reader's board, and sliding it there changes no other page's", async ({ page }) => {
  await open(page, "index.html?board=8,6,7/2,5,4/3,0,1");
  const slides = await open(page, "invariant.html", "slides");
  await slides.cell(4).click();
  await page.reload();
  await slides.hasBoard("8 6 7/2 0 4/3 5 1");
  expect(await liveText(page)).toContain("now 22, and it will always be even");
  for (const file of [...LESSONS.filter((file) => file !== "invariant.html"), "index.html"]) {
    await page.goto(address(file));
    await expect(page.locator("[data-yours], [data-kind=checker]")).toHaveAttribute("data-board", "8 6 7/2 5 4/3 0 1");
  }
});

test("a lesson that the browser kept for Back takes a board that was entered since", async ({ page }) => {
  const route = await open(page, "converse.html", "route");
  await page.evaluate(() => {
    localStorage.setItem("will-it-slide:board", "v=1&board=3,1/0,2");
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await route.hasBoard("3 1/0 2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board entered in a lesson is the front page's too", async ({ page }) => {
    await open(page, "index.html?board=3,1/0,2");
    const lesson = await open(page, "width-rule.html", "rule").then(() => figureOf(page, "rule", 1));
    await lesson.control("enter").dblclick();
    await lesson.control("size", 5).tap();
    for (const tile of [...numbers(24), 0]) await lesson.control("tile", tile).tap();
    for (const part of [lesson.control("leave"), lesson.part("verdict")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await lesson.control("size", 3).tap();
    expect((await liveText(page)).trim()).toBe("");
    for (const tile of [8, 1, 3, 4, 0, 2, 7, 6, 5]) await lesson.control("tile", tile).tap();
    await lesson.control("leave").tap();
    await expect(lesson.root.locator("[aria-current]")).toContainText("Odd");
    const checker = await open(page, "index.html");
    await checker.hasBoard("8 1 3/4 0 2/7 6 5");
    await page.reload();
    await (await figureOf(page, "checker")).hasBoard("8 1 3/4 0 2/7 6 5");
  });

  test("the invariant's figure fits the screen, with a board of up to 6×6", async ({ page }) => {
    await page.goto(address("invariant.html"));
    const slides = await figureOf(page, "slides");
    for (const side of [2, 3, 4, 5, 6]) {
      await enterAndRead(page, toy(side, side, "standard", true));
      await slides.root.locator("[data-way=down], [data-way=up]").first().tap();
      expect((await slides.root.boundingBox()).height, `${side}×${side}`).toBeLessThanOrEqual(PHONE.viewport.height - 50);
    }
  });
});
