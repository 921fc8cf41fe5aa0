// Starts the WebAssembly. The bundler wraps this file in a function that takes `release`.

const root = typeof path_to_root === "string" ? path_to_root : "";
const LIVE = "figure.sliding:not([data-static])";

/** @type {(figure: Element) => HTMLElement | null} */
const noticeOf = (figure) => figure.querySelector(".sliding-notice");

/** Each has all the figures of those after it. */
const PACKS = ["whole", "lessons", "core"];

class NotLoaded extends Error {}

/**
 * A pack is a script, because `fetch` fails on file://.
 * @param {string} name
 * @returns {Promise<Pack & Tools>}
 */
function fetchPack(name) {
  const script = document.createElement("script");
  script.src = `${root}sliding/${name}.js?${release}`;
  return new Promise((loaded, failed) => {
    script.onload = () => loaded(Reflect.get(script, "pack"));
    script.onerror = () => failed(new NotLoaded(`${script.src} did not load`));
    document.head.append(script);
  });
}

/** @param {string} name */
async function loadPack(name) {
  const { packed, bindings, openPhotos } = await fetchPack(name);
  const binary = atob(packed);
  // `Uint8Array.from` would take several frames of a slow phone, while the reader may be typing.
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  const wasm = bindings();
  await wasm(module);
  return { bindings, module, wasm, openPhotos };
}

/**
 * Gives a function that loads once, or again after a failure.
 * @template T
 * @param {() => Promise<T>} load
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

const loadEngine = once(() => loadPack("engine"));
const loadTools = once(() => fetchPack("tools"));

/** Gives the function that does a quick job on this thread, and returns its last report. */
async function connectEngine() {
  const { wasm } = await loadEngine();
  return (/** @type {string} */ job) => {
    let last = "";
    wasm.work(job, [], () => {}, (report) => (last = report));
    return last;
  };
}

/** A translation is in a folder of its book that is named for its language. */
function bookPath() {
  const home = new URL(`${root}.`, location.href).pathname;
  const folder = `/${document.documentElement.lang}/`.toLowerCase();
  return home.toLowerCase().replaceAll("_", "-").endsWith(folder) ? home.slice(0, 1 - folder.length) : home;
}

async function start() {
  const needed = PACKS.find((name) => document.querySelector(`${LIVE}[data-pack=${name}]`));
  const { wasm, openPhotos } = await loadPack(needed ?? "whole");
  const book = bookPath();
  const photos = openPhotos?.(book);
  const ask = wasm.needsEngine() ? await connectEngine() : undefined;
  wasm.start({
    root,
    book,
    frame: document.querySelector("[data-embed]")?.getAttribute("data-embed") ?? "",
    measure: (address, answer) => loadTools().then((tools) => tools.measure(address)).then(answer, () => answer()),
    giveUp: (figure) => showFailure(figure, false),
    loadEngine: (answer) => connectEngine().then(answer, () => answer()),
    photos,
    work: (job, names, report) => work(job, names.split(",").filter(Boolean), report, photos),
    copy(text, answer) {
      // Plain HTTP has no clipboard, and any page may be refused it.
      const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
      copying.then(() => answer(true), () => answer(false));
    },
    saveImage,
    keepScreenOn(figure, isWanted) {
      if (wakeful.has(figure) === isWanted) return;
      wakeful[isWanted ? "add" : "delete"](figure);
      renewWakeLock();
    },
    print(figure) {
      figure.classList.add("sliding-printing");
      addEventListener("afterprint", () => figure.classList.remove("sliding-printing"), { once: true });
      window.print();
    },
    reveal: (element, block) => element.scrollIntoView({ block }),
    whenNear(element, hydrate) {
      const watcher = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && hydrate(), {
        rootMargin: "100%",
        // mdBook's content box clips, which would otherwise cancel the margin.
        scrollMargin: "100%",
      });
      watcher.observe(element);
    },
  }, ask);
}

/** The figures that want the screen to stay on. */
const wakeful = new Set();

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/** Plain HTTP has no wake lock, and a browser may refuse one to save the battery. */
function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = wakeful.size ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renewWakeLock);

/**
 * As a PNG, because chats and slides refuse SVG.
 * @param {string} name
 * @param {string} svg
 */
async function saveImage(name, svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [3 * image.width, 3 * image.height];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${name}.png` }).click();
}

/**
 * Runs a job. An empty report follows its end, or its failure.
 * @type {(job: string, names: string[], report: (report: string) => void, photos: Photos) => () => void}
 */
function work(job, names, report, photos) {
  /** @type {Worker | undefined} */
  let worker;
  let isStopped = false;
  const stop = () => {
    isStopped = true;
    worker?.terminate();
  };
  const pixels = Promise.all(names.map((name) => photos.pixels(name)));
  const starting = Promise.all([loadEngine(), pixels]).then(([{ bindings, module }, images]) => {
    if (isStopped) return;
    worker = newWorker(bindings);
    worker.onerror = () => report("");
    worker.onmessage = ({ data }) => {
      if (isStopped) return;
      if (data === "") stop();
      if (typeof data === "string") report(data);
      else photos.addPixels(data.name, data.side, data.bytes);
    };
    worker.postMessage({ module, job, images });
  });
  starting.catch(() => isStopped || report(""));
  return stop;
}

/** @type {string | undefined} */
let workerAddress;

/**
 * The Worker is made from a Blob, so that it starts even on file://.
 * @param {Pack["bindings"]} bindings
 */
function newWorker(bindings) {
  const script = `onmessage = async ({ data }) => {
    const wasm = (${bindings})();
    const show = (name, side, bytes) => postMessage({ name, side, bytes });
    try {
      await wasm(data.module);
      wasm.work(data.job, data.images, show, (text) => postMessage(text));
    } finally { postMessage(""); }
  }`;
  workerAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(workerAddress);
}

/** Says that each figure is loading. If the address has a board, no example may pass for it. */
function showLoading() {
  const isLinked = new URLSearchParams(location.search).has("board");
  for (const figure of document.querySelectorAll(LIVE)) {
    const notice = noticeOf(figure);
    if (!notice) continue;
    notice.textContent = notice.dataset.loading ?? "";
    if (isLinked && notice.dataset.example) {
      delete notice.dataset.example;
      notice.parentNode?.replaceChildren(notice);
      figure.setAttribute("data-board", "");
      figure.setAttribute("data-verdict", "none");
      for (const part of document.querySelectorAll(`[data-follows="${figure.getAttribute("data-name")}"]`)) {
        if (part.hasAttribute("data-shows")) part.textContent = "…";
        else part.setAttribute("hidden", "");
      }
    }
  }
  document.documentElement.classList.add("sliding-started");
}

/**
 * @param {Element} figure
 * @param {boolean} hasPack Whether the pack arrived, and so it is the browser that cannot run it.
 */
function showFailure(figure, hasPack) {
  const notice = noticeOf(figure);
  if (!notice) return;
  const { example, unsupported, notLoaded } = notice.dataset;
  notice.textContent = [example, hasPack ? unsupported : notLoaded].join(" ").trim();
  delete notice.dataset.loading;
}

/** Each frame has the button in a template, so that a page which cannot run has no dead control. */
function offerEnlarge() {
  for (const template of document.querySelectorAll("template")) if (template.matches(".sliding > *")) template.replaceWith(template.content);
}

addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-action=enlarge]");
  if (!button) return;
  event.stopPropagation();
  // The second click of two would undo the first.
  if (event.detail < 2) loadTools().then((tools) => tools.enlarge(button), () => alert(button.getAttribute("data-not-loaded")));
}, true);

// After one long jump upwards, mdBook leaves its menu bar mid-screen until it hears of another scroll.
addEventListener("scroll", () => {
  const bar = document.getElementById("mdbook-menu-bar");
  if (bar && bar.getBoundingClientRect().top > 0) document.dispatchEvent(new Event("scroll"));
});

if (document.querySelector(LIVE)) {
  showLoading();
  start().then(offerEnlarge, (error) => {
    // The static figures stay; this gives back the room that was kept for their controls.
    document.documentElement.classList.add("sliding-static");
    for (const figure of document.querySelectorAll(LIVE)) showFailure(figure, !(error instanceof NotLoaded));
    console.warn("The sliding figures are not live:", error);
  });
} else {
  offerEnlarge();
}
