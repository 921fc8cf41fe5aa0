// Takes the place of a worker that a published site left at this address, and then removes itself.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const retire = async () => {
    const pages = await worker.clients.matchAll({ type: "window" });
    await worker.registration.unregister();
    const ours = (await caches.keys()).filter((name) => name.startsWith(`will-it-slide ${worker.registration.scope} `));
    await Promise.all(ours.map((name) => caches.delete(name)));
    for (const page of pages) page.navigate(page.url.replace(/#.*/, ""));
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(retire()));
}
