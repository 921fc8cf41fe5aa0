import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { folderOf, sliding } from "./books.js";
import { address } from "./tests/support.js";

/** Everything that a page loads, in gzipped bytes. */
async function weigh(page, url) {
  const files = new Set();
  const note = (request) => request.url().startsWith("file:") && files.add(request.url());
  page.on("request", note);
  await page.goto(url, { waitUntil: "networkidle" });
  page.off("request", note);
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file))).length, 0);
}

/** The guide's front page, and an empty page in mdBook's stock theme. */
export async function weights(page) {
  const empty = folderOf("empty");
  mkdirSync(`${empty}/src`, { recursive: true });
  writeFileSync(`${empty}/book.toml`, '[book]\ntitle = "Empty"\n');
  writeFileSync(`${empty}/src/SUMMARY.md`, "- [Empty](empty.md)\n");
  sliding("build", empty);
  return { ours: await weigh(page, address("index.html")), stock: await weigh(page, pathToFileURL(`${empty}/book/index.html`).href) };
}
