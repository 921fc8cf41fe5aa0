// Small books in the stock theme, made as their authors would make them.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const fence = (kind, body) => `\`\`\`sliding ${kind}\n${body}\n\`\`\`\n\n`;

export const folderOf = (name) => join(process.env.BOOKS ?? fileURLToPath(new URL("../target/e2e", import.meta.url)), name);

/** Runs the program, which `cargo xtask` names in the environment. */
export const sliding = (...words) => execFileSync(process.env.MDBOOK_SLIDING, words, { stdio: "pipe" });

/** The starter book, with this as its one chapter if one is given, and these `files` among its sources. Gives its front page's address. */
export function buildBook(name, chapter, files = {}) {
  const folder = folderOf(name);
  rmSync(folder, { recursive: true, force: true });
  sliding("init", folder);
  if (chapter !== undefined) writeFileSync(`${folder}/src/puzzle.md`, `# Test\n\n${chapter}`);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/src/${path}`), { recursive: true });
    writeFileSync(`${folder}/src/${path}`, content);
  }
  sliding("build", folder);
  return pathToFileURL(`${folder}/book/index.html`).href;
}

/** A book whose second chapter, in a folder, has an author's picture on a game and on a picture puzzle. */
export function buildBookWithArt(name) {
  const figures = ["play", "picture"].map((kind) => fence(kind, "image: my art (1).png\n1 2 3/4 _ 6/7 5 8"));
  return buildBook(name, "No figure here.", {
    "SUMMARY.md": "- [Puzzle](puzzle.md)\n- [Art](week/art.md)\n",
    "week/art.md": `# Art\n\n${figures.join("")}`,
    "week/my art (1).png": readFileSync(new URL("../src/images/picture.png", import.meta.url)),
  });
}

/** A folder with the guide twice, as the books `a` and `b`. */
export function twoGuides(name) {
  const folder = folderOf(name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const book of ["a", "b"]) symlinkSync(folderOf("guide"), `${folder}/${book}`, "junction");
  return folder;
}

/** The guide with a made-up right-to-left language, `he`: its English, letter for letter, in Hebrew's alphabet. Gives that edition's address. */
export function buildRightToLeftGuide(name) {
  const folder = folderOf(name);
  rmSync(folder, { recursive: true, force: true });
  for (const part of ["book.toml", "data", "sliding", "src", "theme"]) {
    cpSync(new URL(`../${part}`, import.meta.url), `${folder}/${part}`, { recursive: true });
  }
  sliding("translate", folder, "--add", "he");
  const pseudo = (text) =>
    text.replace(/`[^`]*`|\]\((?:<[^>]*>|[^)]*)\)|<[^>]*>|\{[^}]*\}|&\w+;|\\.|([a-z])/gi, (kept, letter) =>
      letter ? String.fromCharCode(0x5d0 + (letter.charCodeAt(0) % 32) - 1) : kept,
    );
  const entries = readFileSync(`${folder}/po/he.po`, "utf8")
    .replace(/^(msgid (".+")\nmsgstr )""$/gm, (_, opening, text) => opening + pseudo(text))
    .replace(/^(msgid (".+")\nmsgid_plural (".+")\n).*\n.*$/gm, (_, opening, one, more) => `${opening}msgstr[0] ${pseudo(one)}\nmsgstr[1] ${pseudo(more)}`);
  writeFileSync(`${folder}/po/he.po`, entries);
  sliding("build", folder);
  return pathToFileURL(`${folder}/book/he/`).href;
}
