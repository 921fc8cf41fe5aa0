// Enlarge: a figure fills the screen, and keys or a presenter's clicker go through its steps. It
// stays the same element, so nothing is lost either way. This travels in tools.js.

/* exported openEnlarger */
/** @type {(styles: string) => Tools["enlarge"]} */
function openEnlarger(styles) {
  const BUTTON = "[data-action=enlarge]";

  /** A figure's primary button is its next step, unless it is one of these. */
  const NEXT = "button.sliding-primary:not([data-action=print], [data-action=submit])";
  const FOLD = "details:not(.sliding-menu) > summary";

  /** Pictures that are picked out in turn, and choices that are pressed in turn. */
  const FRAME = ".sliding-strip > li, .sliding-timeline > li, .sliding-exercises > li";
  const CHOICE = "[data-action=width], .sliding-loops button";

  /** The width that a figure needs for its wide layout, in pixels before it is enlarged. */
  const NARROWEST = 660;

  /** Twice, and a little for rounding. */
  const LEAST_SCALE = 2.02;

  /** In milliseconds. */
  const DOUBLE_CLICK = 600;

  /** @type {Record<string, number>} */
  const STEPS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, Enter: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };

  /** @type {{ figure: HTMLElement, top: number } | undefined} */
  let enlarged;
  let changedAt = 0;

  /** @type {(figure: Element, selector: string) => HTMLElement[]} */
  const onShow = (figure, selector) =>
    [.../** @type {NodeListOf<HTMLElement>} */ (figure.querySelectorAll(selector))].filter(
      (part) => part.offsetWidth && !part.matches("[aria-disabled], details:not([open]) > :not(summary) *"),
    );

  /** @type {(part: HTMLElement | undefined) => boolean} */
  function press(part) {
    part?.click();
    part?.parentElement?.scrollIntoView({ block: "nearest" });
    return Boolean(part);
  }

  /** @type {(figure: Element, way: number) => boolean} False if it has no step that way. */
  function step(figure, way) {
    const frames = onShow(figure, FRAME);
    if (frames.length) {
      const present = frames.findIndex((frame) => frame.hasAttribute("aria-current"));
      frames[present]?.removeAttribute("aria-current");
      const next = frames[present < 0 && way < 0 ? frames.length - 1 : present + way];
      next?.setAttribute("aria-current", "step");
      next?.scrollIntoView({ block: "nearest" });
      return true;
    }
    const choices = onShow(figure, CHOICE);
    if (choices.length) return press(choices[choices.findIndex((choice) => choice.matches("[aria-pressed=true]")) + way]);
    const folds = onShow(figure, FOLD);
    const opened = folds.map((fold) => fold.matches("[open] > *")).lastIndexOf(true);
    if (way > 0) return press(onShow(figure, `${NEXT}, ${FOLD}`).find((part) => !folds.slice(0, opened + 1).includes(part)));
    // Of folds that exclude each other, opening the one before closes this one.
    const before = folds[opened - 1]?.matches("[name] > *") ? folds[opened - 1] : undefined;
    return press(before ?? folds[opened] ?? onShow(figure, "[data-action=back]")[0] ?? onShow(figure, "[data-action=undo]")[0]);
  }

  /** @type {(figure: Element) => boolean} */
  const overflows = (figure) => figure.scrollHeight > figure.clientHeight || figure.scrollWidth > figure.clientWidth;

  /**
   * Sets the type as large as fits, and at least twice the page's. All else is sized from that. The
   * figure is centred just once, so that its board stays put as its words change.
   */
  function fit() {
    if (!enlarged) return;
    const { figure } = enlarged;
    figure.style.setProperty("--above", "0px");
    for (let scale = innerWidth / NARROWEST; ; scale *= 0.96) {
      figure.style.setProperty("--enlarged", String(Math.max(scale, LEAST_SCALE)));
      if (scale <= LEAST_SCALE || !overflows(figure)) break;
    }
    const bottom = Math.max(...onShow(figure, ":scope > *").map((part) => part.offsetTop + part.offsetHeight));
    figure.style.setProperty("--above", `${Math.max(0, (figure.clientHeight - bottom) / 2 - 30)}px`);
  }

  /** @type {(figure: HTMLElement, isEnlarged: boolean) => void} */
  function mark(figure, isEnlarged) {
    changedAt = performance.now();
    figure.toggleAttribute("data-enlarged", isEnlarged);
    figure.querySelector(BUTTON)?.setAttribute("aria-pressed", String(isEnlarged));
    figure.querySelector("li[aria-current]")?.removeAttribute("aria-current");
  }

  const growth = new ResizeObserver(() => requestAnimationFrame(() => enlarged && overflows(enlarged.figure) && fit()));

  /** @type {(figure: HTMLElement) => HTMLElement} Where the keyboard rests. In a game, the arrows are for the tiles. */
  const startingPoint = (figure) => onShow(figure, "[data-kind=play] [tabindex='0']")[0] ?? figure;

  /** @param {HTMLElement} figure */
  function enter(figure) {
    enlarged = { figure, top: scrollY };
    mark(figure, true);
    fit();
    figure.tabIndex = -1;
    startingPoint(figure).focus();
    growth.observe(figure.children[0]);
    // If this is refused, the figure still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  function leave() {
    if (!enlarged) return;
    const { figure, top } = enlarged;
    enlarged = undefined;
    growth.disconnect();
    mark(figure, false);
    figure.removeAttribute("tabindex");
    scrollTo({ top, behavior: "instant" });
    onShow(figure, BUTTON)[0]?.focus({ preventScroll: true });
    if (document.fullscreenElement) document.exitFullscreen();
  }

  /** @type {(event: KeyboardEvent, figure: HTMLElement) => void} */
  function onKey(event, figure) {
    const isClicker = event.key.startsWith("Page");
    const isOutside = !(event.target instanceof Node && figure.contains(event.target));
    // A board or a field keeps its own keys, and a button those that press it.
    const owner = event.key.startsWith("Arrow") ? ":is([data-grid], [data-handle], input, select, textarea)" : "*";
    const isTaken = !isClicker && figure.querySelector(`${owner}:focus-within`);
    const way = isTaken || event.altKey || event.ctrlKey || event.metaKey ? 0 : STEPS[event.key];
    if (event.key === "Escape" && !figure.querySelector(".sliding-menu[open]")) {
      leave();
    } else if (way && step(figure, way)) {
      event.preventDefault();
      figure.focus({ preventScroll: true });
    }
    // A live figure takes any other key. mdBook must have none, as it would turn the page.
    if (way || isOutside || !figure.matches("[data-live]") || !enlarged) event.stopImmediatePropagation();
  }

  /** The second click of two was aimed at what was there before. @param {MouseEvent} event */
  function ignoreSecondClick(event) {
    if (event.detail < 2 || event.timeStamp - changedAt > DOUBLE_CLICK) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** A button that goes hands the keyboard to the board, which would take the arrows. @param {MouseEvent} event */
  function keepKeys({ target, detail }) {
    const isPressed = detail && target instanceof Element && target.closest("button");
    if (enlarged && isPressed && !enlarged.figure.querySelector("input:focus")) startingPoint(enlarged.figure).focus({ preventScroll: true });
  }

  addEventListener("keydown", (event) => enlarged && onKey(event, enlarged.figure), true);
  addEventListener("mousedown", ignoreSecondClick, true);
  addEventListener("click", ignoreSecondClick, true);
  addEventListener("click", keepKeys);
  addEventListener("resize", fit);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  return (button) => (enlarged ? leave() : enter(/** @type {HTMLElement} */ (button.parentElement)));
}
