// mdBook's menu bar is no landmark, and its sidebar toggle is a label that no key can reach.
// Mending them here spares the guide a fork of index.hbs.
{
  document.getElementById("mdbook-menu-bar")?.setAttribute("role", "banner");
  document.querySelector(".nav-wide-wrapper")?.setAttribute("aria-label", "Previous and next page");

  const label = document.getElementById("mdbook-sidebar-toggle");
  if (label) {
    const button = Object.assign(document.createElement("button"), { className: label.className, title: label.title });
    const mirror = () => (button.ariaExpanded = label.ariaExpanded);
    new MutationObserver(mirror).observe(label, { attributes: true });
    button.append(...label.children);
    button.addEventListener("click", () => label.click());
    label.before(button);
    label.classList.add("hidden");
  }
}
