// mdBook's search splits words at spaces and stems them as English, so it finds no Chinese and
// little Spanish. In those locales it looks for the query's letters instead, ignoring accents.
if (document.documentElement.lang !== "en") {
  /** @typedef {{ id: string, title: string, body: string }} Section */

  /** The characters of a result's excerpt that come before the match, and in all. */
  const [LEAD, EXCERPT] = document.documentElement.lang.startsWith("zh") ? [20, 70] : [60, 200];

  /** Keeps each character's place. @param {string} text */
  const fold = (text) => text.replace(/./gu, (letter) => (letter.length > 1 ? letter : letter.normalize("NFKD")[0].toLowerCase()));

  /**
   * mdBook marks only whole words in an excerpt, so the match is set apart as one.
   * @param {string} body
   * @param {string} term
   */
  const excerpt = (body, term) => {
    const at = fold(body).indexOf(term);
    if (at < 0) return body.slice(0, EXCERPT);
    const [start, end] = [Math.max(0, at - LEAD), at + term.length];
    const gap = /\p{sc=Han}/u.test(term) ? " " : "";
    return (start ? "…" : "") + [body.slice(start, at), body.slice(at, end), body.slice(end, start + EXCERPT)].join(gap);
  };

  /**
   * @this {{ documentStore: { docs: Record<string, Section> } }}
   * @param {string} query
   */
  const search = function (query) {
    const terms = fold(query).split(/\s+/).filter(Boolean);
    const count = (/** @type {string} */ text, /** @type {string} */ term) => fold(text).split(term).length - 1;
    // A worksheet repeats a word many times. With a cap, the section that explains it comes first.
    const score = (/** @type {Section} */ { title, body }, /** @type {string} */ term) =>
      5 * count(title, term) + Math.min(count(body, term), 2);
    return Object.values(this.documentStore.docs)
      .map((section) => ({ section, scores: terms.map((term) => score(section, term)) }))
      .filter(({ scores }) => scores.every(Boolean))
      .map(({ section, scores }) => ({
        ref: section.id,
        score: Math.min(...scores),
        doc: { ...section, body: excerpt(section.body, terms[0]) },
      }))
      .sort((one, other) => other.score - one.score);
  };

  const takeOver = () => Object.assign(Reflect.get(window, "elasticlunr")?.Index.prototype ?? {}, { search });
  takeOver();
  // The library may be loaded only when it is wanted.
  document.addEventListener("load", takeOver, true);

  // mdBook listens for keys, and an input method can finish a word without one.
  const box = document.getElementById("mdbook-searchbar");
  box?.addEventListener("compositionend", () => setTimeout(() => box.dispatchEvent(new Event("keyup"))));
}
