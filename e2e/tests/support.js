import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

const guide = new URL("../../target/e2e/guide/", import.meta.url);
const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const FOURTEEN_FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
export const GUIDE = fileURLToPath(guide);
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const PAGES = readdirSync(guide).filter((file) => file.endsWith(".html") && !["404.html", "embed.html", "toc.html"].includes(file));
export const CHAPTERS = PAGES.filter((file) => file !== "print.html");

export const address = (path) => new URL(path, guide).href;

/** Every test also fails on a console error, or on a request to the network. */
export const test = base.extend({
  /** For a test that asks for what is out of reach. */
  failsToLoad: [false, { option: true }],
  page: async ({ page, failsToLoad }, use) => {
    const complaints = [];
    // mdBook's own sidebar script does not catch this one.
    const isMdBooks = (error) => error.message.includes("sessionStorage is forbidden");
    const isExpected = (message) => failsToLoad && message.text().startsWith("Failed to load resource");
    page.on("pageerror", (error) => isMdBooks(error) || complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && !isExpected(message) && complaints.push(message.text()));
    page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && complaints.push(request.url()));
    await page.addInitScript(() => (window.print = () => {}));
    await use(page);
    expect(complaints).toEqual([]);
  },
});

export { expect };

/** A live figure, with the few things that tests do to one. */
export async function figureOf(page, kind, nth = 0) {
  const root = page.locator(`figure.sliding[data-kind="${kind}"]`).nth(nth);
  // A figure that is on screen already must be met as a reader meets it.
  await root.evaluate((figure) => figure.getBoundingClientRect().top > innerHeight / 2 && figure.scrollIntoView());
  await expect(root).toHaveAttribute("data-live");
  const control = (action, value) =>
    root.locator(`[data-action="${action}"]${value === undefined ? "" : `[data-value="${value}"]`}`).first();
  return {
    root,
    control,
    /** Opens the menu that has this control. */
    async rare(action, value) {
      const menu = control(action, value).locator("xpath=ancestor::details");
      if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
      return control(action, value);
    },
    part: (name) => root.locator(`[data-part="${name}"]`).first(),
    tiles: () => root.locator("[data-cell]").allTextContents(),
    cell: (cell) => root.locator(`[data-cell="${cell}"]`).first(),
    says: (words) => expect(root).toContainText(words),
    hasBoard: (board) => expect(root).toHaveAttribute("data-board", board),
    hasVerdict: (verdict) => expect(root).toHaveAttribute("data-verdict", verdict),
  };
}

export async function open(page, path, kind = "checker") {
  await page.goto(address(path));
  return figureOf(page, kind);
}

export async function useTheme(page, theme) {
  await page.addInitScript((name) => localStorage.setItem("mdbook-theme", name), theme);
}

/** Unfolds the prose's answers too, as some have figures and links in them. */
export async function wakeAll(page) {
  await page.evaluate(async () => {
    document.querySelectorAll("main > .sliding-ask").forEach((ask) => (ask.open = true));
    for (const figure of document.querySelectorAll("figure.sliding:not([data-static])")) {
      while (!figure.hasAttribute("data-live")) {
        figure.scrollIntoView();
        await new Promise(requestAnimationFrame);
      }
    }
    scrollTo(0, 0);
  });
}

export async function axeViolations(page, within = "html") {
  await page.evaluate(axeSource);
  // Preloading fetches the stylesheets, which file:// forbids.
  const { violations } = await page.evaluate((part) => window.axe.run(part, { preload: false, rules: { "target-size": { enabled: true } } }), within);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`));
}

export async function brokenLinks(page) {
  const links = await page.locator("a[href]").evaluateAll((all) => all.map((link) => link.href));
  const hasTarget = (url) => readFileSync(url, "utf8").includes(`id="${decodeURIComponent(url.hash.slice(1))}"`);
  const arrives = (url) => existsSync(url) && (!url.hash || hasTarget(url));
  const internal = links.filter((link) => link.startsWith("file:"));
  expect(internal).not.toHaveLength(0);
  return internal.filter((link) => !arrives(new URL(link)));
}

export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** The box opens only once its scripts have loaded, and keys sent before that go elsewhere. */
export async function search(page, query) {
  await page.locator("#mdbook-search-toggle").click();
  const box = page.locator("#mdbook-searchbar");
  await expect(box).toBeFocused();
  await box.pressSequentially(query);
  return box;
}

/** Stops the page's timers, so that they run only as far as `page.clock.runFor` says. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Makes a store throw when it is asked for, as blocking cookies does. */
export async function forbid(page, store) {
  await page.addInitScript((name) => {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException(`${name} is forbidden`, "SecurityError");
      },
    });
  }, store);
}

export const overflow = (page) =>
  page.evaluate(() => Math.max(...["html", ".content"].map((box) => document.querySelector(box)).map((box) => box.scrollWidth - box.clientWidth)));

/** The buttons that their labels spill out of, or that spill out of their group. Opens every menu. */
export const crampedButtons = (page) =>
  page.locator("main").evaluate((main) => {
    main.querySelectorAll(".sliding-menu").forEach((menu) => (menu.open = true));
    const isCramped = (button) => {
      const label = new Range();
      label.selectNodeContents(button);
      const group = button.closest(".sliding-group, .sliding-menu > div") ?? main;
      const [words, box, room] = [label, button, group].map((part) => part.getBoundingClientRect());
      return words.width > box.width || box.right > room.right + 1;
    };
    return [...main.querySelectorAll("button.sliding-button, a.sliding-button")].filter(isCramped).map((button) => button.textContent);
  });

/** Figures stay static until the page calls `wake()`. */
export async function holdWaking(page) {
  await page.addInitScript(() => {
    if (window.wake) return;
    const compile = WebAssembly.compile;
    const woken = new Promise((wake) => (window.wake = wake));
    WebAssembly.compile = (bytes) => woken.then(() => compile(bytes));
  });
}

/** The layout shift as a page's figures come alive, held back until the static page is painted. */
export async function shiftOnWaking(page, file) {
  await holdWaking(page);
  await page.goto(address(file));
  return page.evaluate(async () => {
    const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    // mdBook's own sidebar may still be sliding.
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    await frame();
    let shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({ type: "layout-shift" });
    window.wake();
    while (document.querySelector("figure.sliding:not([data-static])") && !document.querySelector("[data-live]")) await frame();
    for (let frames = 0; frames < 3; frames++) await frame();
    return shift;
  });
}

export async function printedPages(page, format = "A4") {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}
