// Boards that leave the book, and the author's preview.

import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildBook, buildBookWithArt, fence, folderOf } from "../books.js";
import { address, axeViolations, expect, figureOf, FOURTEEN_FIFTEEN, open, PHONE, printedPages, test } from "./support.js";

/** Presses a control that saves a PNG. Gives its name and bytes. */
async function save(page, query, action) {
  const checker = await open(page, `index.html?${query}`);
  const saving = page.waitForEvent("download");
  await (await checker.rare(action)).click();
  const download = await saving;
  const png = readFileSync(await download.path());
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  return { name: download.suggestedFilename(), png, ratio: png.readUInt32BE(16) / png.readUInt32BE(20) };
}

test("a saved image depends on the goal, and a bare board does not", async ({ page }) => {
  const queries = ["board=1,2,3/4,0,5", "board=1,2,3/4,0,5&goal=spiral"];
  const [images, boards] = [[], []];
  for (const query of queries) {
    images.push(await save(page, query, "save-image"));
    boards.push(await save(page, query, "save-board"));
  }
  expect([images[0].name, boards[0].name]).toEqual(["puzzle-2x3.png", "puzzle-2x3-bare.png"]);
  expect(images[1].ratio).toBeGreaterThan(1.5 * images[0].ratio);
  expect(boards[0].ratio).toBeCloseTo(1.45, 1);
  expect(boards[0].png.equals(boards[1].png)).toBe(true);
});

/** What a figure has just copied. */
const copied = (figure) => figure.root.locator("input.sliding-copy").inputValue();

async function embedCode(figure) {
  const isInMenu = await figure.root.locator(".sliding-menu [data-action=copy-embed]").count();
  await (isInMenu ? await figure.rare("copy-embed") : figure.control("copy-embed")).click();
  return copied(figure);
}

async function openBlog(page, code) {
  const blog = test.info().outputPath("blog.html");
  writeFileSync(blog, `<meta name="viewport" content="width=device-width">${code}`);
  await page.goto(pathToFileURL(blog).href);
}

const withoutScript = (code) => code.replace(/<script>.*/, "");

/** How much taller and wider a frame's content is than the frame. */
const spill = (frame) => frame.locator("body").evaluate((body) => ({ x: body.parentNode.scrollWidth - innerWidth, y: body.scrollHeight - innerHeight }));

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [goal, verdict] of [["standard", "unsolvable"], ["gap-first", "solvable"]]) {
    test(`with no script, the copied code holds a 4×4 for the ${goal} goal`, async ({ page }) => {
      const checker = await open(page, `index.html?board=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0&goal=${goal}`);
      await openBlog(page, withoutScript(await embedCode(checker)));
      const figure = await figureOf(page.frameLocator("iframe"), "checker");
      await figure.hasBoard(FOURTEEN_FIFTEEN);
      await figure.hasVerdict(verdict);
      const { x, y } = await spill(page.frameLocator("iframe"));
      expect(x).toBe(0);
      expect(y).toBeLessThanOrEqual(0);
      expect(y).toBeGreaterThan(-250);
    });
  }
});

test("with its script, a frame grows and shrinks with its figure", async ({ page }) => {
  await openBlog(page, await embedCode(await open(page, "index.html")));
  const frame = page.frameLocator("iframe");
  const figure = await figureOf(frame, "checker");
  const heights = [];
  for (let presses = 0; presses < 3; presses++) {
    await expect.poll(() => spill(frame)).toEqual({ x: 0, y: 0 });
    heights.push(Number(await page.locator("iframe").getAttribute("height")));
    await figure.control("count").press("Enter");
  }
  expect(heights[1]).toBeGreaterThan(heights[0]);
  expect(heights[2]).toBe(heights[0]);
});

for (const [file, kind] of [
  ["invariant.html", "leap"],
  ["converse.html", "attempt"],
  ["converse.html", "strip"],
  ["pictures.html", "picture"],
  ["pictures.html", "play"],
  ["width-rule.html", "board"],
  ["graphs.html", "graph"],
]) {
  test(`the ${kind} of ${file} is the same figure on another site`, async ({ page }) => {
    const original = await open(page, file, kind);
    const words = (figure) => figure.root.locator(".sliding-body").innerText();
    const expected = await words(original);
    await openBlog(page, withoutScript(await embedCode(original)));
    expect(await words(await figureOf(page.frameLocator("iframe"), kind))).toBe(expected);
    expect((await spill(page.frameLocator("iframe"))).y).toBeLessThanOrEqual(0);
  });
}

test("a frame's own height does not change its figure's", async ({ page }) => {
  for (const width of [374, 700]) {
    const frames = [300, 1200].map((height) => `<iframe width="${width}" height="${height}" src="${address("embed.html?for=play")}"></iframe>`);
    await openBlog(page, frames.join(""));
    const heights = [];
    for (const frame of await page.locator("iframe").all()) heights.push((await (await figureOf(frame.contentFrame(), "play")).root.boundingBox()).height);
    expect(heights[0]).toBe(heights[1]);
  }
});

test("embeds on one page each keep their own work through a reload, even with one address", async ({ page }) => {
  const boards = ["1,2,3/4,0,6/7,5,8", "1,2,3/4,0,6/7,5,8", "1,2,3/4,0,5/7,8,6"];
  await openBlog(page, boards.map((board) => `<iframe height="600" src="${address(`embed.html?board=${board}&for=play`)}"></iframe>`).join(""));
  const game = (nth) => figureOf(page.locator("iframe").nth(nth).contentFrame(), "play");
  for (const [nth, cell] of [1, 3, 5].entries()) await (await game(nth)).cell(cell).click();
  await page.reload();
  for (const [nth, board] of ["1 0 3/4 2 6/7 5 8", "1 2 3/0 4 6/7 5 8", "1 2 3/4 5 0/7 8 6"].entries()) await (await game(nth)).hasBoard(board);
});

test("an embedded game opens on its own board, and not on the reader's saved one", async ({ page }) => {
  await (await open(page, "play.html", "play")).cell(13).click();
  await (await open(page, "embed.html?board=1,2,3/4,0,6/7,5,8&ladder=yes&for=play", "play")).hasBoard("1 2 3/4 0 6/7 5 8");
});

test("embed.html shows the kind of figure that is asked for", async ({ page }) => {
  for (const kind of ["play", "quiz", "inversions", "leap", "attempt", "picture"]) {
    const figure = await open(page, `embed.html?board=1,2,3/4,0,6/7,5,8&for=${kind}`, kind);
    await figure.hasBoard("1 2 3/4 0 6/7 5 8");
    expect(await axeViolations(page, "main")).toEqual([]);
  }
});

test("a class's link has the same worksheet, with no key and no other set", async ({ page }) => {
  const sheet = await open(page, "practice.html", "worksheet");
  await sheet.control("new").click();
  const exercises = await sheet.root.locator(".sliding-sheet").innerText();
  await (await sheet.rare("copy-link")).click();
  const linked = await open(page, await copied(sheet), "worksheet");
  expect(await linked.root.locator(".sliding-sheet").innerText()).toBe(exercises);
  await expect(linked.root.locator("details, [data-action=new]")).toHaveCount(0);
  await linked.control("print").click();
  expect(await printedPages(page)).toBe(1);
});

test("an author's picture loads from disk: in its chapter, on the print page, and embedded", async ({ page }) => {
  const book = buildBookWithArt("art");
  const art = new URL("week/my%20art%20%281%29.png", book).href;
  const pictureOf = (figure) => figure.root.locator(".sliding-tile").first().evaluate((tile) => getComputedStyle(tile, "::before").backgroundImage);
  for (const kind of ["play", "picture"]) {
    for (const file of ["print.html", "week/art.html"]) {
      const [loaded, figure] = await Promise.all([page.waitForEvent("requestfinished", (request) => request.url() === art), open(page, new URL(file, book).href, kind)]);
      expect(await pictureOf(figure)).toBe(`url("${loaded.url()}")`);
    }
    await openBlog(page, await embedCode(await figureOf(page, kind)));
    const embedded = await figureOf(page.frameLocator("iframe"), kind);
    await expect.poll(() => pictureOf(embedded)).toBe(`url("${art}")`);
  }
});

test("embed.html gives no verdict for a damaged address", async ({ page }) => {
  for (const [query, cause] of [["board=1,2,3/4,5,6", "cut short"], ["board=1,2/3,0&for=chequer", "No figure called"]]) {
    await page.goto(address(`embed.html?${query}`));
    await expect(page.locator("figure")).toContainText(cause);
    await expect(page.locator("figure")).toHaveAttribute("data-verdict", "none");
  }
});

test("serve follows chapters and data files, and keeps the last good site", async ({ page }) => {
  buildBook("preview");
  const [chapter, data] = ["src/puzzle.md", "faq.toml"].map((file) => `${folderOf("preview")}/${file}`);
  writeFileSync(data, "[[entry]]\nquestion = 'Why?'\nanswer = 'So.'");
  appendFileSync(chapter, `\n${fence("faq", "file: faq.toml")}`);
  const server = spawn(process.env.MDBOOK_SLIDING, ["serve", folderOf("preview"), "--port", "0"]);
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  try {
    await expect.poll(() => log).toMatch(/Serving at http:..127.0.0.1/);
    await open(page, log.match(/http:\S+/)[0]);
    writeFileSync(data, "[[entry]]\nquestion = 'A new question'\nanswer = 'So.'");
    await expect(page.locator("main").getByText("A new question")).toBeVisible();

    const good = readFileSync(chapter, "utf8");
    appendFileSync(chapter, fence("cheker", "1 2/3 0"));
    await expect.poll(() => log).toContain("did you mean `checker`?");
    await page.reload();
    await figureOf(page, "checker");

    writeFileSync(chapter, `${good}An edit.`);
    await expect(page.getByText("An edit.")).toBeVisible();
  } finally {
    server.kill("SIGINT");
  }
});
