// The real mdbook program, with ours as its preprocessor.

import { spawn, spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildBook, fence, folderOf } from "../books.js";
import { expect, open, test } from "../tests/support.js";

const env = { ...process.env, PATH: dirname(process.env.MDBOOK_SLIDING) + delimiter + process.env.PATH };
const run = (program, ...words) => spawnSync(program, words, { env, encoding: "utf8" });

/** Builds the guide with book.toml's own command, unoptimised to save minutes of compiling. */
async function openGuide(page, language) {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const [, command] = readFileSync(`${root}/book.toml`, "utf8").match(/^command = "(.*)"$/m);
  const settings = { MDBOOK_PREPROCESSOR__SLIDING__COMMAND: command.replace(" --release", ""), MDBOOK_BOOK__LANGUAGE: language };
  const site = folderOf(`by-mdbook-${language}`);
  const built = spawnSync(process.env.MDBOOK, ["build", root, "-d", site], { env: { ...env, ...settings }, encoding: "utf8" });
  expect([built.status, built.stderr.match(/warn|error/i)]).toEqual([0, null]);
  return open(page, pathToFileURL(`${site}/index.html`).href);
}

test("mdbook builds the guide from the checkout, with no warning", async ({ page }) => {
  await (await openGuide(page, "en")).says("1 + 1 = 2");
});

test("mdbook builds one translation at a time", async ({ page }) => {
  const checker = await openGuide(page, "es");
  await checker.control("swap").click();
  await checker.says("solución");
  await expect(page.locator("main h1")).toContainText("¿");
});

test("mdbook builds and tests an installed book, and fails on a mistake", () => {
  buildBook("real");
  expect(["build", "test"].map((command) => run(process.env.MDBOOK, command, folderOf("real")).status)).toEqual([0, 0]);
  appendFileSync(`${folderOf("real")}/src/puzzle.md`, fence("cheker", "1 2/3 0"));
  const failed = run(process.env.MDBOOK, "build", folderOf("real"));
  expect(failed.status).not.toBe(0);
  expect(failed.stderr).toContain("did you mean `checker`?");
  expect(readFileSync(`${folderOf("real")}/book/index.html`, "utf8")).toContain('data-kind="checker"');
});

function sourceTimes(book) {
  const sources = readdirSync(book, { recursive: true }).filter((file) => file.split(sep)[0] !== "book");
  return sources.sort().map((file) => [file, statSync(`${book}/${file}`).mtimeMs]);
}

test("mdbook serve rebuilds once on an edit", async ({ page }) => {
  buildBook("served");
  const server = spawn(process.env.MDBOOK, ["serve", folderOf("served"), "--hostname", "127.0.0.1", "--port", "31415"], { env });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  try {
    await expect.poll(() => log).toContain("Watching for changes");
    await page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address);
          this.addEventListener("open", () => (window.isListening = true));
        }
      };
    });
    await open(page, "http://127.0.0.1:31415/");
    await page.waitForFunction("window.isListening");
    appendFileSync(`${folderOf("served")}/src/puzzle.md`, "\nAn edit.\n");
    const edited = sourceTimes(folderOf("served"));
    await expect(page.getByText("An edit.")).toBeVisible();
    // A build that wrote among the sources would set off another.
    expect(sourceTimes(folderOf("served"))).toEqual(edited);
    expect(log.match(/Book building has started/g)).toHaveLength(2);
  } finally {
    server.kill();
  }
});
