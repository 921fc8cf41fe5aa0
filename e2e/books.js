// Small books in the stock theme, made as their authors would make them.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const fence = (kind, body) => `\`\`\`sliding ${kind}\n${body}\n\`\`\`\n\n`;

export const folderOf = (name) => join(process.env.BOOKS ?? fileURLToPath(new URL("../target/e2e", import.meta.url)), name);

/** Runs the program, which `cargo xtask` names in the environment. */
export const sliding = (...words) => execFileSync(process.env.MDBOOK_SLIDING, words, { stdio: "pipe" });

/** The starter book, with this as its one chapter if one is given. Gives its front page's address. */
export function buildBook(name, chapter) {
  const folder = folderOf(name);
  rmSync(folder, { recursive: true, force: true });
  sliding("init", folder);
  if (chapter !== undefined) writeFileSync(`${folder}/src/puzzle.md`, `# Test\n\n${chapter}`);
  sliding("build", folder);
  return pathToFileURL(`${folder}/book/index.html`).href;
}
