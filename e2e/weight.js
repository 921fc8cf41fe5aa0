import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { stopClock } from "./tests/support.js";

/** The most gzipped bytes that a page may load until its first figure is live, in any language. */
export const LIMITS = { "index.html": 150_000, "invariant.html": 230_000 };

/** Everything that a page loads until its figures are live: the files' addresses, and their gzipped bytes in all. */
export async function weigh(context, url) {
  const page = await context.newPage();
  // The engine follows on a timer, which on a busy machine could run out before we see the figure.
  await stopClock(page);
  const files = new Set();
  const note = (request) => {
    if (request.url().startsWith("file:")) files.add(request.url());
  };
  page.on("request", note);
  await page.goto(url);
  await page.waitForFunction(() => !document.querySelector("figure.sliding") || document.querySelector("[data-live]"));
  await page.evaluate(() => document.fonts.ready);
  await page.close();

  let bytes = 0;
  for (const file of files) bytes += gzipSync(readFileSync(new URL(file))).length;
  return { files: [...files], bytes };
}
