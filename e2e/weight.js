import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const FRONT_PAGE_LIMIT = 235_000;

/** Everything that a page loads until its figures are live: the files' addresses, and their gzipped bytes in all. */
export async function weigh(page, url) {
  const files = new Set();
  const note = (request) => {
    if (request.url().startsWith("file:")) files.add(request.url());
  };
  page.on("request", note);
  await page.goto(url);
  await page.waitForFunction(() => !document.querySelector("figure.sliding") || document.querySelector("[data-live]"));
  await page.evaluate(() => document.fonts.ready);
  page.off("request", note);

  let bytes = 0;
  for (const file of files) bytes += gzipSync(readFileSync(new URL(file))).length;
  return { files: [...files], bytes };
}
