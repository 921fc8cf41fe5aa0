// mdBook's search scripts are fetched only when a reader searches.
{
  // The book's own comes first, as mdBook's last may start on a search in the address at once.
  const waiting = ["[data-search*='theme/']", "[data-search]:not([data-search*='theme/'])"].flatMap((part) => [...document.querySelectorAll(part)]);
  const toggle = document.getElementById("mdbook-search-toggle");

  /** @param {() => void} [then] */
  const load = (then) => {
    const scripts = waiting.splice(0).map((standIn) =>
      Object.assign(document.createElement("script"), { src: standIn.getAttribute("data-search"), async: false }),
    );
    if (then) scripts.at(-1)?.addEventListener("load", then);
    document.body.append(...scripts);
  };
  const open = () => load(() => toggle?.click());

  toggle?.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (["s", "/"].includes(event.key) && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
      if (waiting.length) event.preventDefault();
      open();
    }
  });
  const follow = () => /[?&](search|highlight)=[^&]/.test(location.search) && load();
  addEventListener("popstate", follow);
  follow();
}
