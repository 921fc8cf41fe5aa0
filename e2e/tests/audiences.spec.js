import { axeViolations, expect, open, test } from "./support.js";

/** A 12-megapixel JPEG that is stored on its side, as phones do: red on the left, with an EXIF quarter turn. */
async function phonePhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pen = canvas.getContext("2d");
    for (const [colour, width] of [["#00f", 4000], ["#f00", 2000]]) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, width, 3000);
    }
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const exif = Buffer.from("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000".replaceAll(" ", ""), "hex");
  return { name: "toy.jpg", mimeType: "image/jpeg", buffer: Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]) };
}

test("a photo, with a middle piece missing, reaches a verdict, a repair and a route", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", 0).click();
  await figure.control("image").setInputFiles(await phonePhoto(page));
  await expect(figure.root.locator(".sliding-picture")).toHaveAttribute("style", /--ratio:\(1200\/1600\)/);
  const top = await figure.root.locator(".sliding-preview").evaluate(async (preview) => {
    const image = Object.assign(new Image(), { src: getComputedStyle(preview).backgroundImage.slice(5, -2) });
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, -1100, -100);
    return pen.getImageData(0, 0, 1, 1).data[0];
  });
  expect(top).toBeGreaterThan(240);
  await figure.control("top").fill("20");
  await figure.control("columns").selectOption("4");
  expect(await axeViolations(page)).toEqual([]);
  await figure.control("stage", 1).click();
  await figure.cell(5).click();
  await figure.control("stage", 3).click();
  await figure.cell(5).dragTo(figure.cell(9));
  await figure.cell(0).click();
  await figure.cell(1).click();
  await figure.hasVerdict("none");
  await page.reload();
  await expect(figure.root.locator(".sliding-picture")).toHaveCSS("--image", /blob:/);
  await figure.control("confirm").click();
  await figure.hasBoard("2 1 3 4/5 9 6 7/8 0 10 11");
  await figure.hasVerdict("unsolvable");
  await expect(figure.root.locator(".sliding-repair")).toHaveText(["2", "1"]);
  await figure.control("swap").click();
  await figure.control("show").click();
  await figure.control("play-route").click();
  await figure.hasBoard("1 2 3 4/5 0 6 7/8 9 10 11");
});

test("a file that is no image gets a message", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", 0).click();
  await figure.control("image").setInputFiles({ name: "toy.png", mimeType: "image/png", buffer: Buffer.from("shopping list") });
  await figure.says("That file is not a picture");
});

test("identical pieces make the picture solvable", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", 2).click();
  await figure.cell(0).click();
  await figure.cell(8).click();
  await figure.control("stage", 3).click();
  await figure.control("confirm").click();
  await figure.hasVerdict("solvable");
  await figure.says("must trade places");
});

const inversions = (list) => list.flatMap((a, at) => list.slice(at).filter((b) => b < a)).length;
const MISTAKES = {
  "Inversions alone": (rows) => inversions(rows.flat().filter(Boolean)) % 2 === 0,
  "The gap’s row from the top, from 1": (rows) => {
    const count = inversions(rows.flat().filter(Boolean));
    return rows[0].length % 2 ? count % 2 === 0 : (count + rows.findIndex((row) => row.includes(0)) + 1) % 2 === 1;
  },
  "The gap counted as a tile 0": (rows) => {
    const count = inversions(rows.flat());
    return rows[0].length % 2 ? count % 2 === 0 : (count + rows.length - rows.findIndex((row) => row.includes(0))) % 2 === 1;
  },
};

test("diagnose names each of three wrong rules from its answers", async ({ page }) => {
  const figure = await open(page, "programmers.html", "diagnose");
  await figure.control("shape", "3×4").click();
  const probes = await page.evaluate(await figure.root.locator(".sliding-code").textContent());
  for (const [name, rule] of Object.entries(MISTAKES)) {
    await figure.control("answers").fill(JSON.stringify(probes.map(rule)));
    await expect(figure.root.getByRole("status")).toContainText(new RegExp(`(Found it|One of these).*${name}`));
  }
});

test("a miscounted quiz answer gets its cause and the pairs missed", async ({ page }) => {
  const quiz = await open(page, "practice.html", "quiz");
  await quiz.control("inversions").fill("3");
  await quiz.control("answer", "unsolvable").click();
  await quiz.says("Inversions: 6, not 3. It looks as if you counted only neighbours");
  await quiz.says("Pairs missed: 6 before 4, 5. 7 before 5.");
  await quiz.control("size", 4).click();
  await expect(quiz.root.locator("[data-cell]")).toHaveCount(16);
  await expect(quiz.control("inversions")).toHaveValue("");
});

test("the quiz can be taken again and again by keyboard", async ({ page }) => {
  const quiz = await open(page, "practice.html", "quiz");
  await quiz.control("inversions").focus();
  for (const key of ["6", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(quiz.control("next")).toBeFocused();
  for (const key of ["Enter", "Tab"]) await page.keyboard.press(key);
  await expect(quiz.control("inversions")).toBeFocused();
});

test("pressing Enter twice does not confirm a picture unseen", async ({ page }) => {
  const figure = await open(page, "pictures.html", "picture");
  await figure.control("stage", 2).click();
  await figure.root.getByRole("button", { name: "Next" }).press("Enter");
  await page.keyboard.press("Enter");
  await figure.says("No verdict yet");
});

test("a fresh worksheet has other boards, and prints as two pages", async ({ page }) => {
  const sheet = await open(page, "practice.html", "worksheet");
  const first = await sheet.root.locator(".sliding-exercises").textContent();
  const boards = sheet.root.locator(".sliding-exercises .sliding-tray");
  const count = await boards.count();
  expect(count).toBeGreaterThan(0);
  await sheet.control("new").click();
  await expect(boards).toHaveCount(count);
  await expect(sheet.root.locator(".sliding-exercises")).not.toHaveText(first);
  await sheet.control("print").click();
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("a worksheet's number can be typed in, and survives a reload", async ({ page }) => {
  const sheet = await open(page, "practice.html", "worksheet");
  await sheet.control("seed").fill("42");
  await page.reload();
  await sheet.says("Set 42");
  await expect(sheet.control("seed")).toHaveValue("42");
});
