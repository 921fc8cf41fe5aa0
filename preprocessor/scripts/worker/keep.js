// Keeps one release of one language, whole. The build puts RELEASE and FILES above this.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `will-it-slide ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

/** The open pages that are known to be of this release. */
const currentPages = new Set();

/** A browser asks for `a(1).png` as a link writes it, which may be `a%281%29.png`. @param {string} address */
const keyOf = (address) => address.replace(/#.*/, "").replace(/[^\w/:?.%=-]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/**
 * Gives the file, and the addresses that it answers to. A host may rewrite a page, or call the 404
 * page an error, so a page is known by its stamp alone.
 * @param {[string, string]} entry
 */
async function fetchChecked([file, mark]) {
  const isHash = mark.startsWith("sha256-");
  const request = new Request(file, { integrity: isHash ? mark : "", cache: "no-cache" });
  const response = await fetch(request);
  const body = await response.blob();
  if (!isHash && !(await body.text()).includes(mark)) throw new Error(`${file} is not of this release`);
  return { addresses: new Set([request.url, response.url].map(keyOf)), body, headers: response.headers };
}

/** A file that is missing, or is another release's, fails the install and leaves the last one. */
async function download() {
  const files = await Promise.all(Object.entries(FILES).map(fetchChecked));
  const cache = await caches.open(CACHE);
  // Each is made anew, as a page may not be answered with what a redirect led to.
  const puts = files.flatMap(({ addresses, body, headers }) => [...addresses].map((key) => cache.put(key, new Response(body, { headers }))));
  await Promise.all(puts);
  await worker.skipWaiting();
}

/** A page that was open before an upgrade may still ask for its own scripts. */
async function dropOldReleases() {
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || !pages.every((page) => currentPages.has(page.id))) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * Some hosts leave out a page's ending, or `index.html`.
 * @param {string} address
 * @param {string} [cacheName] With none, those of other languages and releases are searched too.
 */
async function kept(address, cacheName) {
  const key = keyOf(address).replace(/\/$/, "/index.html");
  const find = (/** @type {string} */ name) => caches.match(name, { cacheName, ignoreVary: true });
  return (await find(key)) ?? find(`${key}.html`);
}

/** @param {Request} request */
const page = async (request) => (await kept(request.url.replace(/\?.*/, ""), CACHE)) ?? fetch(request);

/** @param {Request} request */
const asset = async (request) => (await kept(request.url, CACHE)) ?? (await kept(request.url)) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  if (event.request.mode === "navigate") {
    currentPages.add(event.resultingClientId);
    event.respondWith(page(event.request));
  } else {
    event.respondWith(asset(event.request));
    event.waitUntil(dropOldReleases());
  }
});
