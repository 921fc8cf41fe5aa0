// Readies `embed.html` for the loader, and tells the page round its frame how tall it is.
{
  const query = new URLSearchParams(location.search);
  const figure = /** @type {HTMLElement} */ (document.querySelector("figure"));
  const kind = query.get("for") || "checker";
  // Frames share their tab's storage, and two may even have one address.
  const place = Array.from({ length: parent.length }).findIndex((_, at) => parent[at] === window);
  Object.assign(figure.dataset, { kind, pack: kind === "checker" ? "core" : "whole", embed: `${location.search}#${place}` });
  document.documentElement.classList.add("js");

  // Only one of the book's own pictures, so that an address cannot put another under its name.
  const picture = Object.assign(new Image(), {
    onload() {
      figure.style.setProperty("--picture", `url("${picture.src}")`);
      figure.style.setProperty("--picture-ratio", `(${picture.width}/${picture.height})`);
    },
  });
  const image = new URL(`./${query.get("image")}`, location.href).href;
  if (query.has("image") && image.startsWith(new URL(".", location.href).href)) picture.src = image;

  const report = () => {
    // An open menu hangs below the figure, and counts.
    if (!figure.querySelector("[data-loading]")) parent.postMessage({ slidingHeight: document.body.scrollHeight }, "*");
  };
  new ResizeObserver(report).observe(document.body);
  new MutationObserver(report).observe(figure, { subtree: true, attributeFilter: ["open", "data-verdict", "data-loading"] });
}
