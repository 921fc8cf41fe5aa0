// The language switch keeps the reader's place and figures, and the site keeps itself offline.
{
  const menu = document.querySelector("details.sliding-languages");
  const chapter = document.querySelector("figure.sliding[data-page]")?.getAttribute("data-page");
  const isChapter = chapter && !/\/print(\.html)?$/.test(location.pathname);
  /** Where the figures keep a page's state, whichever of its addresses this is. @param {string} page */
  const keyOf = (page) => `will-it-slide:page:${new URL(isChapter ? path_to_root + chapter : "", page).pathname}`;
  const notice = menu?.querySelector("p");

  /** The service worker answers for any language that it has kept. @param {HTMLAnchorElement} link */
  const follow = (link) =>
    fetch(link.href.replace(/[?#].*/, "")).then(
      () => location.assign(link.href),
      () => notice?.replaceChildren(notice.dataset.outOfReach ?? ""),
    );

  for (const link of menu?.querySelectorAll("a") ?? []) {
    link.addEventListener("click", (event) => {
      Object.assign(link, { search: location.search, hash: location.hash });
      try {
        const figures = sessionStorage.getItem(keyOf(location.href));
        if (figures) sessionStorage.setItem(keyOf(link.href), figures);
      } catch {
        // Storage can be forbidden.
      }
      if (location.protocol === "file:" || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      follow(link);
    });
  }
  menu?.addEventListener("toggle", () => notice?.replaceChildren());
  const close = () => menu?.removeAttribute("open");
  addEventListener("pointerdown", (event) => (menu && event.composedPath().includes(menu)) || close(), true);
  addEventListener("keydown", (event) => event.key === "Escape" && close(), true);
  addEventListener("pagehide", close);

  /** @type {HTMLLinkElement | null} */
  const manifest = document.querySelector("link[rel=manifest][href$='manifest.webmanifest']");
  // A page on disk may not fetch a manifest, and needs no worker.
  if (location.protocol === "file:") manifest?.remove();
  else if (manifest) {
    addEventListener("load", () => navigator.serviceWorker?.register(new URL("sw.js", manifest.href)).catch(() => {}));
  }
}
