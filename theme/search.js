// mdBook's search wants the book's own words, split at spaces and stemmed as English. People type
// `4x4`, their own word for the gap, and whole questions, so this ranks its sections in their place.
{
  /** @typedef {{ id: string, title: string, body: string, breadcrumbs: string }} Section */
  /** @typedef {{ term: string, at: number, length: number, weight: number }} Token */

  /**
   * For each language, in lower case with no accents: the words that say nothing of a subject, and
   * sets of words that count as one. A `*` stands for any ending.
   * @type {Record<string, { idle: string, alike: string[] }>}
   */
  const WORDS = {
    en: {
      idle: "a|an|and|are|as|at|be|by|do|does|for|i|if|in|is|it|its|me|of|on|or|s|t|that|the|there|this|to|what|with|you",
      alike: [
        "gaps?|blanks?(?: (?:tile|square|space))?|holes?|empty(?: (?:tile|square|space|cell|slot|spot))?|spaces?",
        "tiles?|pieces?|blocks?",
        "unsolvable|impossible|insoluble|(?:not|never|can.?t|cannot|won.?t)(?: be| i)? (?:solv*|finish*)",
        "solvab*|possible",
        "swap*|switch*|exchang*|flipped|reversed|backwards|wrong way round",
        "fix*|mend*|repair*",
        "lift*|pop*|pry|apart",
        "shuffl*|scrambl*|random*",
        "shortest|fewest|optimal|minim*",
        "hardest|max*|worst",
        "arrangements?|combinations?|configurations?|states|positions",
        "pictures?|images?|photos?",
        "identical|alike|duplicat*|repeated",
        "cycles?|loops?",
        "rule|formula|condition|criterion",
        "method|strategy|technique|step by step",
        "proofs?|prove*",
        "(?:goal|target|final|end) state|goals?|targets?",
        "sources?|references?|bibliography",
        "middle|cent(?:er|re)",
        "rectang*|sizes?|shapes?",
        "widths?|wide",
      ],
    },
    es: {
      idle: "a|al|con|de|del|e|el|en|es|esta|estan|este|hay|la|las|le|lo|los|me|o|para|que|se|son|su|un|una|y",
      alike: [
        "huecos?|agujeros?|(?:(?:casilla|espacio|cuadro|celda|ficha) )?(?:vaci[ao]|en blanco|libre)|espacios?|blanco",
        "fichas?|piezas?|bloques?",
        "rompecabezas|puz+les?|taquin",
        "imposibles?|irresolubles?|insolubles?|(?:sin|no tiene) solucion|no (?:se )?pued[eo] (?:resolver|terminar|armar)",
        "resolubles?|solucionables?|tienen? solucion|se pueden? resolver",
        "resolver*|resuelv*|armar*|solucionar*",
        "intercambi*|cambiad*|invertid*|al reves|trocad*",
        "arregl*|repar*",
        "sacar*|desmont*|desarm*|quitar*",
        "mezcl*|baraj*|aleatori*|al azar",
        "mas corta|minim*|optim*",
        "mas dificil*|maxim*",
        "disposicion*|combinacion*|configuracion*|estados",
        "imagen*|fotos?|dibujos?",
        "identic*|iguales|repetid*",
        "ciclos?|bucles?",
        "regla|formula|condicion|criterio",
        "metodo|estrategia|tecnica|paso a paso",
        "demostr*|demuestr*",
        "metas?|objetivos?|(?:estado|posicion) final",
        "fuentes?|referencias?|bibliografia",
        "contar*|cuent[ae]n?|calcul*",
        "docentes?|profesor*|maestr*",
        "rectang*|tamanos?",
        "anchos?|anchura",
      ],
    },
    zh: {
      idle: "什么是|是什么|怎么办?|如何|请问|一下|的|了|吗|呢|啊|吧|是|和|与|在|我",
      alike: [
        "空格|空位|空白[格块]?|空块|空缺|缺口",
        "滑块|方块|棋子|拼块|数字块|块",
        "数字华容道|华容道|(?:十五|15) ?数码|滑块拼图|拼图",
        "无解|不可解|没有?解|[解拼][不]+(?:开|了|出来?|回去|好)|(?:不能|无法)(?:复原|还原)",
        "有没有解|有解|可解|能解",
        "复原|还原|拼好",
        "颠倒|对调|互换|交换|调换|反了|换不过来",
        "修好|修复|修理",
        "[抠撬拆取](?:下来?|开|出来?)",
        "打乱|洗牌|随机",
        "最短|最少|最优",
        "最难|最多",
        "多少种|排列|状态|组合",
        "图片|图案|照片|图像",
        "相同|一样|重复",
        "逆序[数对]?",
        "轮换|循环",
        "[八8] ?数码",
        "目标(?:状态)?|最终状态|终局",
        "行号|第几行|哪一?行",
        "来源|参考文献|出处",
        "规则|公式|充要条件|判定",
        "方法|技巧|攻略|教程|口诀|窍门",
        "教案|教师|老师|课堂",
        "长方形|矩形|尺寸",
        "宽度|列数",
      ],
    },
  };

  const language = document.documentElement.lang.split("-")[0];
  const { idle, alike } = WORDS[language] ?? { idle: "$.", alike: [] };
  const isUnspaced = ["zh", "ja"].includes(language);

  /** The characters of a result's excerpt that come before the match, and in all. */
  const [LEAD, EXCERPT] = isUnspaced ? [20, 70] : [50, 180];

  /** The last set of words is for the width. The rule goes by that, so a search for a size wants it too. */
  const WIDTH = `#${alike.length - 1}`;

  const LETTER = "[^\\P{L}\\p{sc=Han}]";
  const whole = (/** @type {string} */ words) => `(${words.replaceAll("*", `${LETTER}*`)})${isUnspaced ? "" : `(?!${LETTER})`}`;
  const SIZE = "(\\d+) ?(?:[x×*乘]|by|por) ?(\\d+)";
  const TOKEN = new RegExp([SIZE, ...[...alike, idle].map(whole), `(\\p{sc=Han})|${LETTER}+|\\d+(?:[,.\u00a0]\\d{3})*`].join("|"), "gu");
  const ENDING = language === "es" ? /(?<=...)(?:[ai]d[ao]s?|[aei]r|[aeo]s?)$/ : /(?<=...)(?:ing|ed|es|s|e)$/;

  /** Keeps each character's place. @param {string} text */
  const fold = (text) => text.replace(/[^\p{sc=Hangul}]/gu, (letter) => (letter.length > 1 ? letter : letter.normalize("NFKD")[0].toLowerCase()));

  /** Chinese has no spaces, so each two characters in a row count as a word. @param {string} text */
  function tokens(text) {
    /** @type {Token[]} */
    const found = [];
    let lastHan = -2;
    for (const match of fold(text).matchAll(TOKEN)) {
      // The groups are the sets of words, then the idle ones, then a Chinese character.
      const [word, rows, columns, ...groups] = match;
      const [at, set] = [match.index, groups.findIndex(Boolean)];
      const add = (/** @type {string} */ term, weight = 1, from = at) => found.push({ term, at: from, length: at + word.length - from, weight });
      if (rows) add(`${rows}×${columns}`);
      else if (set < 0) add(word.replace(ENDING, "").replace(/[,.\s]/g, "").slice(0, 7));
      else if (set < alike.length) add(`#${set}`);
      else if (set > alike.length) {
        add(word, 0.25);
        if (lastHan === at - 1) add(text.slice(lastHan, at + 1), 1, lastHan);
        lastHan = at;
      }
    }
    return found;
  }

  /** @type {{ section: Section, title: Token[], body: Token[] }[] | undefined} */
  let index;

  /** @param {Section} section */
  function indexed(section) {
    // A figure's tiles are in the index, as a long run of numbers.
    const body = section.body.replace(/(?:\s+\d+(?=\s|$)){4,}/g, " …");
    return { section: { ...section, body }, title: tokens(section.title), body: tokens(body) };
  }

  /** The words in each of the last results that matched, the rarest first. @type {string[][]} */
  let matched = [];

  /**
   * Okapi BM25, with more for a word of the title, and scaled by the share of the query that is found.
   * @this {{ documentStore: { docs: Record<string, Section> } }}
   * @param {string} query
   */
  const search = function (query) {
    const sections = (index ??= Object.values(this.documentStore.docs).map(indexed));
    const usualLength = sections.reduce((sum, { body }) => sum + body.length, 0) / sections.length;
    const having = (/** @type {(token: Token) => boolean} */ fits) => sections.filter(({ title, body }) => title.some(fits) || body.some(fits)).length;
    const asked = tokens(query).flatMap((token) => (token.term.includes("×") ? [{ term: token.term, weight: 0.7 }, { term: WIDTH, weight: 0.4 }] : token));
    const terms = asked.map(({ term, weight }) => {
      let fits = (/** @type {Token} */ token) => token.term === term;
      // A word that is nowhere may be half typed.
      if (/^\p{L}/u.test(term) && !having(fits)) fits = (token) => token.term.startsWith(term);
      const count = having(fits);
      return { fits, worth: count && weight * Math.log(1 + sections.length / count) };
    });
    terms.sort((one, other) => other.worth - one.worth);
    const wholeWorth = terms.reduce((sum, { worth }) => sum + worth, 0);

    const results = sections.map(({ section, title, body }, place) => {
      let [score, worthFound] = [0, 0];
      for (const { fits, worth } of terms) {
        const [count, isInTitle] = [body.filter(fits).length, title.some(fits)];
        score += worth * (count / (count + 1.5 + body.length / usualLength) + (isInTitle ? 0.7 : 0));
        if (count || isInTitle) worthFound += worth;
      }
      const hits = terms.flatMap(({ fits }) => body.filter(fits));
      // Of two that match alike, the earlier is the one that explains.
      return { section, hits, score: score * (worthFound / wholeWorth) * (1 - (0.3 * place) / sections.length) };
    });
    results.sort((one, other) => other.score - one.score);
    const best = results.filter(({ score }) => score > results[0].score / 8);
    matched = best.map(({ section, hits }) => [...new Set(hits.map(({ at, length }) => section.body.slice(at, at + length)))].filter((word) => word.length > (isUnspaced ? 1 : 2)));
    return best.map(({ section, hits, score }) => ({ ref: section.id, score, doc: { ...section, body: excerpt(section.body, hits[0]?.at ?? 0) } }));
  };

  /** @type {(body: string, at: number) => string} */
  function excerpt(body, at) {
    const start = at <= LEAD ? 0 : isUnspaced ? at - LEAD : body.lastIndexOf(" ", at - LEAD) + 1;
    const end = isUnspaced ? start + EXCERPT : `${body} `.lastIndexOf(" ", start + EXCERPT);
    return (start ? "…" : "") + body.slice(start, end) + (end < body.length ? "…" : "");
  }

  /** mdBook would mark the query's own words, "a" among them, in the excerpt and then on the page. */
  function markMatches() {
    for (const [place, result] of document.querySelectorAll("#mdbook-searchresults li").entries()) {
      const [link, teaser, words] = [result.querySelector("a"), result.querySelector(".teaser"), matched[place]];
      if (!link || !teaser || !words) continue;
      link.search = words.length ? `highlight=${encodeURIComponent(words.join(" "))}` : "";
      const literals = words.map((word) => word.replace(/[^\p{L}\d]/gu, ".")).sort((one, other) => other.length - one.length);
      const parts = (teaser.textContent ?? "").split(new RegExp(`(${literals.join("|") || "$."})`, "u"));
      teaser.replaceChildren(...parts.map((part, at) => (at % 2 ? Object.assign(document.createElement("em"), { textContent: part }) : part)));
    }
  }

  const takeOver = () => Object.assign(Reflect.get(window, "elasticlunr")?.Index.prototype ?? {}, { search });
  takeOver();
  // The library may be loaded only when it is wanted.
  document.addEventListener("load", takeOver, true);

  const list = document.getElementById("mdbook-searchresults");
  if (list) new MutationObserver(markMatches).observe(list, { childList: true });

  // mdBook listens for keys, and an input method or a paste can finish a word without one.
  const box = document.getElementById("mdbook-searchbar");
  for (const name of ["compositionend", "paste"]) {
    box?.addEventListener(name, () => setTimeout(() => box.dispatchEvent(new Event("keyup"))));
  }
}
