// mdBook's theme has its labels in English only. A translated page carries their translations.

function translateTheme() {
  const packed = document.querySelector("[data-theme-words]")?.getAttribute("data-theme-words");
  if (!packed) return;
  /** @type {Map<string, string>} */
  const words = new Map(JSON.parse(packed));

  /** @param {Element} element */
  const translateAttributes = (element) => {
    for (const name of ["title", "aria-label", "placeholder"]) {
      const translated = words.get(element.getAttribute(name) ?? "");
      if (translated) element.setAttribute(name, translated);
    }
  };
  document.querySelectorAll("body :not(main *), .clip-button").forEach(translateAttributes);

  for (const element of document.querySelectorAll(".theme, #mdbook-help-popup :is(h2, p)")) {
    element.innerHTML = words.get(element.innerHTML) ?? element.innerHTML;
  }

  // These are written as the reader searches or copies.
  for (const element of document.querySelectorAll("#mdbook-searchresults-header, .tooltiptext")) {
    new MutationObserver(() => {
      const text = element.textContent ?? "";
      const [, count = "0", query] = text.match(/^(?:No|(\d+)) search results? for '(.*)'.$/) ?? [];
      const translated = words.get(query ? "Results for “{query}”: {count}" : text);
      const filled = translated?.replace("{count}", count).replace("{query}", () => query);
      if (filled && filled !== text) element.textContent = filled;
      document.querySelectorAll(".teaser").forEach(translateAttributes);
    }).observe(element, { childList: true });
  }
}

// After the book's own scripts, which may add labels.
addEventListener("DOMContentLoaded", translateTheme);
