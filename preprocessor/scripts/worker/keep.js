// Keeps one release of one language, whole. The build puts RELEASE and FILES above this.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `will-it-slide ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

/** The open pages that are known to be of this release. */
const currentPages = new Set();

/** A file that is missing, or is another release's, fails the install and leaves the last one. */
async function download() {
  const requests = Object.entries(FILES).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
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

/** @param {Request} request */
async function page(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const find = (/** @type {string} */ name) => caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // Some hosts leave out the ending, and redirect to say so. A page may not be such an answer.
  const kept = (await find(file)) ?? (await find(`${file}.html`));
  return kept ? new Response(kept.body, kept) : fetch(request);
}

/** @param {Request} request */
async function asset(request) {
  const current = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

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
