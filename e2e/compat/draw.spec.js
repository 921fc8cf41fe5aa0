// What `draw` writes, rendered by librsvg and by LaTeX.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { folderOf, sliding } from "../books.js";
import { expect, test } from "../tests/support.js";

const STRIP = ["1 2 3/4 _ 6/7 5 8", "--moves", "5 8", "--highlight", "5"];
const cwd = folderOf("drawn");
const run = (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8" });

/** A PNG's pixels, shrunk so that fonts and edges hardly count. */
const thumbnail = (page, file) =>
  page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const small = await createImageBitmap(image, { resizeWidth: 90, resizeHeight: 30, resizeQuality: "high" });
    const canvas = new OffscreenCanvas(90, 30).getContext("2d");
    canvas.drawImage(small, 0, 0);
    return [...canvas.getImageData(0, 0, 90, 30).data];
  }, readFileSync(`${cwd}/${file}`, "base64"));

const difference = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

test("the SVG and the TikZ render as the same picture, with every tile", async ({ page }) => {
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/strip.tex`, sliding("draw", ...STRIP, "--format", "tikz"));
  run("pdflatex", "-halt-on-error", "strip.tex");
  run("pdftoppm", "-png", "-r", "300", "-singlefile", "strip.pdf", "tikz");
  expect(run("pdftotext", "-raw", "strip.pdf", "-").replace(/\s/g, "")).toBe("123467581234567812345678");

  for (const [name, words] of [["strip", STRIP], ["other", ["_ 2 3/4 1 6/7 5 8", "--moves", "2 3"]]]) {
    writeFileSync(`${cwd}/${name}.svg`, sliding("draw", ...words));
    run("rsvg-convert", "--background-color", "white", "--output", `${name}.png`, `${name}.svg`);
  }
  const tikz = await thumbnail(page, "tikz.png");
  const [same, other] = [await thumbnail(page, "strip.png"), await thumbnail(page, "other.png")];
  expect(difference(tikz, same)).toBeLessThan(difference(tikz, other) / 2);
});
