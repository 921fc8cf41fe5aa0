// Readies `embed.html` for the loader, and tells the page round its frame how tall it is.
{
  const query = new URLSearchParams(location.search);
  const figure = /** @type {HTMLElement} */ (document.querySelector("figure"));
  const kind = query.get("for") || "checker";
  // Frames share their tab's storage, and two may even have one address.
  const place = Array.from({ length: parent.length }).findIndex((_, at) => parent[at] === window);
  Object.assign(figure.dataset, { kind, pack: kind === "checker" ? "core" : "whole", embed: `${location.search}#${place}` });
  document.documentElement.classList.add("js");

  if (query.has("image")) {
    // Blank until it loads, and numbered if it does not.
    figure.style.setProperty("--picture", "linear-gradient(#b9b2a6 0 0)");
    const picture = new Image();
    picture.onerror = () => figure.classList.add("sliding-numbered");
    picture.onload = () => {
      figure.style.setProperty("--picture", `url("${picture.src}")`);
      figure.style.setProperty("--picture-ratio", `(${picture.width}/${picture.height})`);
    };
    // Only one of the book's own, so that an address cannot show another under the book's name.
    const { href } = new URL(`./${query.get("image")}`, location.href);
    picture.src = href.startsWith(new URL(".", location.href).href) ? href : "";
  }

  const report = () => {
    // An open menu hangs below the figure, and counts.
    if (!figure.querySelector("[data-loading]")) parent.postMessage({ slidingHeight: document.body.scrollHeight }, "*");
  };
  new ResizeObserver(report).observe(document.body);
  new MutationObserver(report).observe(figure, { subtree: true, attributeFilter: ["open", "data-verdict", "data-loading"] });
}
