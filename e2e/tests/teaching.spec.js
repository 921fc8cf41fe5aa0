// Boards that leave the book, and the author's preview.

import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildBook, fence, folderOf } from "../books.js";
import { address, axeViolations, expect, figureOf, FOURTEEN_FIFTEEN, open, PHONE, test } from "./support.js";

test("Save image gives a PNG of the board", async ({ page }) => {
  const checker = await open(page, "index.html?board=1,2,3/4,0,5");
  const saving = page.waitForEvent("download");
  await (await checker.rare("save-image")).click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe("puzzle-2x3.png");
  const png = readFileSync(await download.path());
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeCloseTo(1.45, 1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Pastes the checker's code into another site. Gives its figure, and how far that spills from the frame. */
  async function embed(page, query) {
    const checker = await open(page, `index.html?board=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0${query}`);
    await (await checker.rare("copy-embed")).click();
    const code = await checker.root.locator("input.sliding-copy").inputValue();
    const blog = test.info().outputPath("blog.html");
    writeFileSync(blog, `<meta name="viewport" content="width=device-width">${code}`);
    await page.goto(pathToFileURL(blog).href);
    const frame = page.frameLocator("iframe");
    const figure = await figureOf(frame, "checker");
    await figure.hasBoard(FOURTEEN_FIFTEEN);
    const spill = await frame.locator("html").evaluate((html) => ({ x: html.scrollWidth - innerWidth, y: html.scrollHeight - innerHeight }));
    return { figure, spill };
  }

  test("the copied code shows the same board on another site, within its frame", async ({ page }) => {
    const { figure, spill } = await embed(page, "");
    await figure.hasVerdict("unsolvable");
    expect(spill).toEqual({ x: 0, y: 0 });
  });

  test("the copied code keeps the goal, with the verdict and sums in its frame", async ({ page }) => {
    const { figure, spill } = await embed(page, "&goal=gap-first");
    await figure.hasVerdict("solvable");
    await expect(figure.part("sum")).toBeInViewport({ ratio: 1 });
    expect(spill.x).toBe(0);
  });
});

test("embed.html shows the kind of figure that is asked for", async ({ page }) => {
  for (const kind of ["play", "quiz", "inversions"]) {
    const figure = await open(page, `embed.html?board=1,2,3/4,0,6/7,5,8&for=${kind}`, kind);
    await figure.hasBoard("1 2 3/4 0 6/7 5 8");
    expect(await axeViolations(page, "main")).toEqual([]);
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
