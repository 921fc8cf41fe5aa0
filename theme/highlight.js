// Takes the place of highlight.js, which is a quarter of a stock page's weight. The guide has only
// a few short snippets; this colours their comments, keywords and numbers with mdBook's own classes.
// `//` is no comment here, because Python divides with it.
{
  const KINDS = ["comment", "keyword", "number"];
  const TOKEN =
    /(\/\*.*\*\/|#.*)|(?<![\w-])(?:(const|def|else|export|fn|for|function|if|impl|import|in|let|loop|mut|pub|return|use|while)|(\d+))\b/g;

  /** @param {Element} block */
  const highlightBlock = (block) => {
    const text = block.textContent ?? "";
    let done = 0;
    block.replaceChildren();
    for (const match of text.matchAll(TOKEN)) {
      const className = `hljs-${KINDS[match.slice(1).findIndex(Boolean)]}`;
      block.append(text.slice(done, match.index), Object.assign(document.createElement("span"), { className, textContent: match[0] }));
      done = match.index + match[0].length;
    }
    block.append(text.slice(done));
    // A long line scrolls, and the keyboard must be able to scroll it.
    if (block.parentElement?.tagName === "PRE") block.setAttribute("tabindex", "0");
  };

  Object.assign(window, { hljs: { configure() {}, highlightBlock } });
}
