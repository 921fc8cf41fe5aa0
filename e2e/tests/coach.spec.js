import { PHONE, axeViolations, crampedButtons, expect, figureOf, open, test } from "./support.js";

const SHUFFLED = "15,2,1,12/8,5,6,11/4,9,10,7/3,13,14,0";

/** Two presses a slide, until there are no more. */
const takeHints = (figure) =>
  figure.root.evaluate((root) => {
    const hint = () => root.querySelector("[data-action=hint]:not([aria-disabled])");
    for (let presses = 0; presses < 1000 && hint(); presses++) hint().click();
  });

test("a solvable verdict leads to the course, which ends on that board", async ({ page }) => {
  const checker = await open(page, "index.html");
  await expect(checker.control("learn")).toHaveCount(0);
  await (await open(page, `index.html?board=${SHUFFLED}`)).control("learn").click();
  const route = await figureOf(page, "route");
  await route.hasBoard(SHUFFLED.replaceAll(",", " "));
  await expect(page.locator("figure.sliding").last()).toHaveAttribute("data-kind", "route");
  await takeHints(route);
  await route.says("Solved!");
  await page.getByRole("link", { name: "a board that fails the test" }).click();
  await route.says("The method will end one swap short.");
  await takeHints(route);
  await route.control("swap").click();
  await route.hasBoard("1 2 3/4 5 6/7 8 0");
});

test("the coach can finish each step of the course, but not the dead end", async ({ page }) => {
  await open(page, "converse.html", "attempt");
  const endings = [];
  for (let nth = 0; nth < (await page.locator("[data-kind=attempt]").count()); nth++) {
    const attempt = await figureOf(page, "attempt", nth);
    await takeHints(attempt);
    endings.push(await attempt.root.locator("[data-part=verdict] strong").allTextContents());
  }
  expect(endings.map(String)).toEqual(["Done!", "", ...Array(5).fill("Done!"), "One swap short"]);
});

test("the screen is kept on while a route is open, and again after the page was hidden", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    const request = async () => {
      const lock = { release: () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const held = () => page.evaluate(() => window.locks.size);
  const game = await open(page, "play.html", "play");
  expect(await held()).toBe(0);
  await game.control("show").click();
  await expect.poll(held).toBe(1);
  await page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await game.control("close-route").click();
  await expect.poll(held).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const folder of ["", "es/", "zh-CN/"]) {
    test(`${folder}play.html: the step fits with its board, and never moves the buttons`, async ({ page }) => {
      const game = await open(page, `${folder}play.html?board=8,13,12,7/9,2,11,4/5,10,14,15/0,1,3,6`, "play");
      await game.control("coach").tap();
      for (const part of [game.cell(0), game.part("step"), game.control("hint")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await game.control("hint").tap();
      expect(await axeViolations(page, "figure.sliding")).toEqual([]);
      const tops = await game.root.evaluate((root) => {
        const hint = () => root.querySelector("[data-action=hint]:not([aria-disabled])");
        const tops = new Set();
        for (; hint(); hint().click()) tops.add(Math.round(hint().getBoundingClientRect().top + scrollY));
        return [...tops];
      });
      expect(tops).toHaveLength(1);
      await game.control("undo").tap();
      expect(await crampedButtons(page)).toEqual([]);
    });
  }

  test("a stray tap keeps the route, and one tap returns to it", async ({ page }) => {
    const game = await open(page, "play.html?board=1,2,3/0,4,6/7,5,8", "play");
    await game.control("show").tap();
    await game.cell(0).tap();
    await game.cell(2).tap();
    await game.says("Off the route");
    await page.reload();
    await game.control("rejoin").tap();
    await game.says("Move 1 of 3");
  });
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 340 } });

  for (const [rows, columns] of [[4, 4], [8, 3], [3, 12], [12, 12]]) {
    test(`a ${rows}×${columns} board fits beside the buttons of its route or its step`, async ({ page }) => {
      const tiles = [...Array(rows * columns - 2).keys()].map((tile) => tile + 1);
      const game = await open(page, `play.html?width=${columns}&board=${[...tiles, 0, rows * columns - 1]}`, "play");
      const board = game.root.locator(".sliding-stage .sliding-tray");
      for (const [opens, next, closes] of [["show", "step", "close-route"], ["coach", "hint", "coach"]]) {
        await game.control(opens).tap();
        for (const part of [board, game.control(next)]) await expect(part).toBeInViewport({ ratio: 0.99 });
        const [left, right] = await Promise.all([board, game.part("verdict")].map((part) => part.boundingBox()));
        expect(left.x + left.width).toBeLessThan(right.x);
        await game.control(closes).click();
      }
    });
  }
});
