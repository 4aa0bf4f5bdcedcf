// Search that forgives other forms of a word, and a slip. The theme draws the box and the
// results. It would ask a worker for them, but a page on disk may start none, so this
// answers in the worker's place.
{
  const LUNR = new URL("../search/lunr.js", document.currentScript.src);
  const MESSAGE = { setUp: 0, ready: 1, query: 2, result: 3 };
  const RARE = 3; // a word in fewer entries than this may be a slip
  const EXCERPT = 260; // characters
  const WORD = /[\p{L}\p{N}_]+|[=!<>+-]=|\/\/|<<|>>|%/gu; // or one of Python's signs
  // Words are matched as Americans spell them, so that either spelling finds the other.
  const AMERICAN = [[/(?<=\w{3})our/, "or"], [/tre(?=s?$)/, "ter"], [/(?<=\w{3})is(?=e|ing|ation)/, "iz"], [/^grey/, "gray"]];

  const wordsIn = (text) => text.match(WORD) ?? [];
  const respelt = (word) => AMERICAN.reduce((so, [ours, theirs]) => so.replace(ours, theirs), word.toLowerCase());
  const stemOf = (word) => lunr.stemmer(new lunr.Token(word)).toString();
  const isFiller = (word) => !lunr.stopWordFilter(new lunr.Token(word));
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const pageOf = (entry) => entry.location.split("#")[0];

  // Return what a word can be found by: itself, its parts if it is a name, and their stems.
  const formsOf = (word) => {
    const parts = word.split(/_|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
    const spelt = [word, ...parts].map(respelt);
    return [...new Set([...spelt, ...spelt.map(stemOf)])];
  };

  const plain = (html) => {
    const spaced = html.replace(/<\/(p|li|pre)>/g, " ");
    const holder = Object.assign(document.createElement("template"), { innerHTML: spaced });
    return holder.content.textContent.replace(/\s+/g, " ").trim();
  };

  class Search {
    constructor(docs) {
      this.entries = docs.map((doc) => ({ ...doc, title: plain(doc.title), text: plain(doc.text) }));
      const known = new Map();
      const forms = (text) => wordsIn(text).flatMap((word) => {
        if (!known.has(word)) known.set(word, formsOf(word));
        return known.get(word);
      });
      const builder = new lunr.Builder();
      builder.field("title", { boost: 8 });
      builder.field("text");
      this.entries.forEach(({ title, text, boost }, id) => {
        builder.add({ id, title: forms(title), text: forms(text) }, { boost });
      });
      this.index = builder.build();
    }

    // Return the word that a slip was most likely meant to be: the commonest that is near it.
    speltLike(word, slips) {
      const near = this.index.tokenSet.intersect(lunr.TokenSet.fromFuzzyString(word, slips)).toArray();
      const uses = (other) => Object.keys(this.index.invertedIndex[other].text).length;
      return near.filter((other) => !isFiller(other)).sort((one, other) => uses(other) - uses(one)).slice(0, 1);
    }

    // Return the entries that hold a word, or failing that, one that is spelt much like it.
    hitsFor(word) {
      const look = (slips) => this.index.query((query) => {
        query.term([word, stemOf(word)], { boost: 20 });
        if (word.length > 2) query.term(word, { wildcard: lunr.Query.wildcard.TRAILING, boost: 2 });
        if (slips) query.term(this.speltLike(word, slips));
      });
      let hits = look(0);
      if (hits.length < RARE && word.length > 2) hits = look(1);
      if (hits.length === 0 && word.length > 6) hits = look(2);
      return hits;
    }

    // Return a list of results for each page, best first.
    find(typed) {
      const all = [...new Set(wordsIn(typed.toLowerCase()))];
      const words = all.every(isFiller) ? all : all.filter((word) => !isFiller(word));
      const found = new Map();
      for (const word of words) {
        for (const { ref, score, matchData } of this.hitsFor(respelt(word))) {
          const match = found.get(ref) ?? { entry: this.entries[ref], score: 0, words: [], forms: [] };
          match.score += isNaN(word) ? score : score / 10; // a number in a pasted error means little
          match.words.push(word);
          match.forms.push(...Object.keys(matchData.metadata));
          found.set(ref, match);
        }
      }
      const best = [...found.values()];
      for (const match of best) match.score *= match.words.length;
      const pages = new Map();
      for (const match of best.sort((one, other) => other.score - one.score)) {
        const page = pageOf(match.entry);
        pages.set(page, [...(pages.get(page) ?? []), result(match, words)]);
      }
      for (const [page, results] of pages) {
        if (results.some(({ location }) => location === page)) continue;
        const entry = this.entries.find(({ location }) => location === page);
        results.push(result({ entry, score: 0, words: [], forms: [] }, []));
      }
      return [...pages.values()];
    }
  }

  // Return a match as the theme wants it, with the words round the first that was found.
  const result = ({ entry, score, words, forms }, wanted) => {
    const isFound = (word) => formsOf(word).some((form) => forms.includes(form));
    const marked = (text) => text.replace(new RegExp(`${WORD.source}|[&<]`, "gu"), (part) =>
      isFound(part) ? `<mark>${escaped(part)}</mark>` : escaped(part));
    const first = [...entry.text.matchAll(WORD)].find(([word]) => isFound(word))?.index ?? 0;
    const start = first < EXCERPT / 2 ? 0 : entry.text.lastIndexOf(" ", first - EXCERPT / 4) + 1;
    const end = entry.text.indexOf(" ", start + EXCERPT);
    const excerpt = end < 0 ? entry.text.slice(start) : `${entry.text.slice(start, end)} …`;
    return {
      location: entry.location,
      title: marked(entry.title),
      text: `<p>${start ? "… " : ""}${marked(excerpt)}</p>`,
      score,
      terms: Object.fromEntries(wanted.map((word) => [escaped(word), words.includes(word)])),
    };
  };

  // Nothing is loaded or indexed until somebody goes to the search box.
  const lunrLoaded = new Promise((onload) => {
    const load = () => document.head.append(Object.assign(document.createElement("script"), { src: LUNR, onload }));
    document.querySelector(".md-search").addEventListener("focusin", load, { once: true });
  });

  window.Worker = class extends EventTarget {
    async postMessage({ type, data }) {
      const reply = (message) => this.dispatchEvent(new MessageEvent("message", { data: message }));
      await lunrLoaded;
      if (type === MESSAGE.setUp) {
        this.search = new Search(data.docs);
        reply({ type: MESSAGE.ready });
      } else if (type === MESSAGE.query && this.search) {
        reply({ type: MESSAGE.result, data: { items: this.search.find(data) } });
      }
    }
  };
}
