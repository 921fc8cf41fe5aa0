// A picture puzzle, read from two photos or matched by hand.

import { twoGuides } from "../books.js";
import { host } from "../host.js";
import { PHONE, axeViolations, expect, open, test } from "./support.js";

/** For each square of a 3×3, the home of its piece. The last piece is missing. */
const SCRAMBLED = [3, 0, 2, 6, 8, 4, 1, 7, 5];
const BOARD = "4 1 3/7 0 5/2 8 6";

/** Where the toy is in its photo, in shares of the width and height. */
const TOY = { left: 0.2, top: 0.15, right: 0.85, bottom: 0.8 };

/** A 12-megapixel JPEG that is stored on its side, as phones do, with an EXIF quarter turn. */
async function photo(page, { homes, area = { left: 0, top: 0, right: 1, bottom: 1 }, seed = 1, turn = 0 }) {
  const data = await page.evaluate(([homes, area, seed, turn]) => {
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const art = new OffscreenCanvas(900, 900).getContext("2d");
    for (let blob = 0; blob < 400; blob++) {
      art.fillStyle = `hsl(${random() * 360} 60% ${25 + random() * 55}%)`;
      const side = blob ? 30 + random() * 140 : 2000;
      art.fillRect(blob ? random() * 1000 - 100 : 0, blob ? random() * 1000 - 100 : 0, side, side);
    }
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pen = canvas.getContext("2d");
    pen.setTransform(0, -3000, 4000, 0, 0, 3000);
    pen.fillStyle = "#432";
    pen.fillRect(0, 0, 1, 1);
    pen.translate(0.5, 0.5);
    pen.rotate(turn);
    pen.translate(-0.5, -0.5);
    const [width, height] = [(area.right - area.left) / 3, (area.bottom - area.top) / 3];
    (homes ?? [...Array(9).keys()]).forEach((home, at) => {
      if (homes && home === 8) return;
      const [x, y] = [area.left + (at % 3) * width, area.top + Math.floor(at / 3) * height];
      pen.drawImage(art.canvas, (home % 3) * 300, Math.floor(home / 3) * 300, 300, 300, x, y, width, height);
    });
    return canvas.toDataURL("image/jpeg");
  }, [homes, area, seed, turn]);
  const jpeg = Buffer.from(data.split(",")[1], "base64");
  const exif = Buffer.from("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000".replaceAll(" ", ""), "hex");
  return { name: "toy.jpg", mimeType: "image/jpeg", buffer: Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]) };
}

const handle = (figure, corner) => figure.root.locator(`[data-handle="${corner}"]`);

async function withFinishedPicture(page, home = "") {
  const figure = await open(page, `${home}pictures.html`, "picture");
  await figure.control("stage", "finished").click();
  await figure.control("image").setInputFiles(await photo(page, {}));
  await expect(figure.root.locator(".sliding-preview")).toHaveAttribute("style", /--ratio:\(750\/1000\)/);
  return figure;
}

async function withReading(page, options) {
  const figure = await withFinishedPicture(page);
  await figure.control("toy-image").setInputFiles(await photo(page, { homes: SCRAMBLED, area: TOY, ...options }));
  await hasRead(figure);
  return figure;
}

const hasRead = (figure) => expect(figure.control("confirm")).toBeVisible({ timeout: 30_000 });
const storedPhotos = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => /photo/.test(key)));

async function dragCorners(page, figure) {
  const { left, top, right, bottom } = TOY;
  await figure.root.locator(".sliding-preview").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await figure.root.locator(".sliding-preview").boundingBox();
  for (const [corner, [across, down]] of [[left, top], [right, top], [right, bottom], [left, bottom]].entries()) {
    await handle(figure, corner).hover();
    await page.mouse.down();
    await page.mouse.move(x + across * width, y + down * height, { steps: 3 });
    await expect(figure.root.locator(".sliding-magnifier:visible")).toHaveCount(1);
    await page.mouse.up();
  }
}

test("two photos give the board, with no verdict until it is confirmed, and the work is kept", async ({ page, context }) => {
  test.slow();
  const figure = await withReading(page, { turn: 2 });
  await figure.says("As we read it");
  await figure.hasVerdict("none");
  await page.reload();
  await expect(figure.root.locator(".sliding-toy-photo")).toHaveCSS("background-image", /blob:/);
  expect(await axeViolations(page)).toEqual([]);
  await figure.control("confirm").click();
  await figure.hasBoard(BOARD);
  await figure.control("swap").click();
  const matched = await figure.root.getAttribute("data-board");
  await figure.control("show").click();
  await figure.control("step").click();
  await (await figure.rare("restart")).click();
  await figure.hasBoard(matched);

  const later = await open(await context.newPage(), "pictures.html", "picture");
  await later.hasBoard(matched);
  await (await later.rare("reset")).click();
  await (await later.rare("forget")).click();
  await later.hasBoard("1 3 2/4 5 6/0 7 8");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /photo|picture/.test(key)))).toEqual([]);
});

test("a photo of another picture gets a request for a new one", async ({ page }) => {
  const figure = await withFinishedPicture(page);
  await figure.control("toy-image").setInputFiles(await photo(page, { homes: SCRAMBLED, seed: 77 }));
  await expect(figure.root).toContainText("take another photo", { timeout: 30_000 });
  await figure.hasVerdict("none");
});

test("a reading can be stopped, and corners given by hand from the wrong one still give the board", async ({ page }) => {
  test.slow();
  const figure = await withFinishedPicture(page);
  const toy = await photo(page, { homes: SCRAMBLED, area: { left: 0.15, top: 0.2, right: 0.8, bottom: 0.85 }, turn: Math.PI });
  // With the engine's Worker held back, the reading lasts until it is stopped.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = post);
  });
  await figure.control("toy-image").setInputFiles(toy);
  await expect(figure.root.getByRole("progressbar")).toBeVisible();
  await figure.control("stop").click();
  await figure.says("not been read yet");
  await figure.control("stage", "toy-corners").click();
  await dragCorners(page, figure);
  expect(await axeViolations(page)).toEqual([]);
  await figure.root.getByRole("button", { name: "Done" }).click();
  await hasRead(figure);
  await figure.control("confirm").click();
  await figure.hasBoard(BOARD);
});

test("corners move by keyboard, and never fold the grid", async ({ page }) => {
  const figure = await withFinishedPicture(page);
  await figure.control("stage", "check").click();
  await hasRead(figure);
  await figure.control("stage", "corners").click();
  await handle(figure, 0).focus();
  for (const key of ["ArrowRight", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await expect(handle(figure, 0)).toHaveAttribute("style", "--x:4;--y:40");
  await expect(figure.root.locator(".sliding-magnifier:visible")).toHaveCount(1);
  for (let press = 0; press < 30; press++) await page.keyboard.press("Shift+ArrowRight");
  await expect(handle(figure, 0)).toHaveAttribute("style", "--x:924;--y:40");
});

test("photos are asked to persist, stay in their book, and open from where all books once kept them", async ({ page, context }) => {
  test.slow();
  const site = await host(twoGuides("two-with-photos"));
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.persistCount = (window.persistCount ?? 0) + 1)));
  await open(page, `${site.address}a/pictures.html`, "picture");
  expect(await page.evaluate(() => window.persistCount)).toBeUndefined();
  await withFinishedPicture(page, `${site.address}a/`);
  expect(await page.evaluate(() => window.persistCount)).toBe(1);

  const inNewTab = async (book) => open(await context.newPage(), `${site.address}${book}/pictures.html`, "picture");
  const hasPhoto = (figure) => expect(figure.root.locator(".sliding-preview")).toHaveCSS("background-image", /blob:/);
  await hasPhoto(await inNewTab("a/es"));
  await expect(await (await inNewTab("b")).rare("forget")).toBeDisabled();

  // As a release that knew of no other book left them.
  await page.goto(`${site.address}a/sources.html`);
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage.removeItem(key);
      localStorage.setItem(key.replace("/a/", ""), text);
    }
  });
  const [owner, other] = [await inNewTab("a"), await inNewTab("b")];
  await hasPhoto(owner);
  await hasPhoto(other);
  await (await owner.rare("numbers")).click();
  await (await other.rare("forget")).click();
  await expect.poll(() => storedPhotos(page)).toEqual([expect.stringMatching(/^\/a\//)]);
  await hasPhoto(await inNewTab("a"));
  await site.stop();
});

test("a photo that could not be stored is asked for again, under the same arrangement", async ({ page }) => {
  test.slow();
  await page.addInitScript(() => {
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes("photo")) throw new DOMException("full", "QuotaExceededError");
      store.call(this, key, value);
    };
  });
  const figure = await withReading(page);
  await figure.control("confirm").click();
  await page.evaluate(() => (localStorage["will-it-slide:photo:1:7"] = "data:image/jpeg;base64,damaged!"));
  await page.reload();
  await figure.says("no longer on this device");
  const piece = await figure.root.locator(".sliding-tile").first().evaluate((tile) => getComputedStyle(tile, "::before").backgroundImage);
  expect(piece).toMatch(/^linear-gradient/);
  await figure.control("image").setInputFiles(await photo(page, {}));
  await hasRead(figure);
  await figure.control("confirm").click();
  await figure.hasBoard(BOARD);
});

test("the finished picture outlasts any number of photos of the toy", async ({ page }) => {
  test.slow();
  const figure = await withReading(page);
  const buffer = await figure.root.locator(".sliding-toy-photo").screenshot();
  for (let count = 0; count < 18; count++) {
    await figure.control("stage", "toy-photo").click();
    await figure.control("toy-image").setInputFiles({ name: "toy.png", mimeType: "image/png", buffer });
    await expect(figure.control("stage", "check")).toHaveAttribute("aria-pressed", "true");
  }
  await hasRead(figure);
  expect((await storedPhotos(page)).length).toBeLessThanOrEqual(16);
  await page.reload();
  await figure.says("As we read it");
  await expect(figure.root).not.toContainText("no longer");
});

test("by hand, with a middle piece missing, it reaches a verdict, a repair and a route", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", "check").click();
  await figure.control("columns").selectOption("4");
  await figure.control("stage", "missing").click();
  await figure.cell(5).click();
  await figure.control("stage", "check").click();
  await figure.cell(5).dragTo(figure.cell(9));
  await figure.cell(0).click();
  await figure.cell(1).click();
  await figure.hasVerdict("none");
  await figure.control("confirm").click();
  await figure.hasBoard("2 1 3 4/5 9 6 7/8 0 10 11");
  await expect(figure.root.locator(".sliding-repair")).toHaveText(["2", "1"]);
  await figure.control("swap").click();
  await figure.control("show").click();
  await figure.control("play-route").click();
  await figure.hasBoard("1 2 3 4/5 0 6 7/8 9 10 11");
});

test("a file that is no image, or a HEIC, gets a message", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", "finished").click();
  await figure.control("image").setInputFiles({ name: "toy.png", mimeType: "image/png", buffer: Buffer.from("shopping list") });
  await figure.says("That file is not a picture");
  await figure.control("image").setInputFiles({ name: "toy.jpg", mimeType: "image/jpeg", buffer: Buffer.from("\0\0\0\x18ftypheic\0\0\0\0") });
  await figure.says("That is a HEIC photo");
});

test("pressing Enter twice does not confirm a picture unseen", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", "check").click();
  await figure.control("stage", "missing").click();
  await figure.cell(0).click();
  await figure.root.getByRole("button", { name: "Done" }).press("Enter");
  await page.keyboard.press("Enter");
  await figure.says("No verdict yet");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("twins make it solvable, the hinted piece slides, and no button jumps", async ({ page }) => {
    const figure = await open(page, "pictures.html", "picture");
    await figure.control("stage", "check").tap();
    await figure.control("stage", "twins").tap();
    await figure.cell(0).tap();
    await figure.cell(8).tap();
    await figure.control("stage", "check").tap();
    await figure.control("confirm").tap();
    await figure.says("must trade places");
    await figure.control("hint").scrollIntoViewIfNeeded();
    const onPage = () => figure.control("hint").evaluate((button) => button.getBoundingClientRect().top + scrollY);
    const place = await onPage();
    await figure.control("hint").tap();
    expect(await onPage()).toBe(place);
    const before = await figure.root.getAttribute("data-board");
    await figure.root.locator(".sliding-hint").tap();
    await expect(figure.root).not.toHaveAttribute("data-board", before);
    await figure.control("show").tap();
    await figure.control("play-route").tap();
    const pause = await figure.control("play-route").boundingBox();
    await figure.says("Move 3 of");
    expect(await figure.control("play-route").boundingBox()).toEqual(pause);
  });
});
