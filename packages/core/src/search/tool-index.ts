import { isJsonObject, type Tool } from "@toolbay/contract";
import { LRUCache } from "lru-cache";
import MiniSearch, { type SearchOptions } from "minisearch";
import { relatedWords } from "./related-words.ts";
import { stem, wordsOf } from "./words.ts";

const BOOST = { name: 2, plugin: 1, description: 1, parameters: 0.5 };
/** What a related, longer or misspelt word counts for, beside the word itself. */
const NEAR_WEIGHT = 0.6;
const MAX_QUERY_WORDS = 64;
/** A server chooses these texts, so only so much of each is indexed. */
const MAX_TEXT_LENGTH = 10_000;

/** Bounds the scores that an index keeps of the words last searched for, at 12 bytes a match. */
const KEPT_MATCHES_PER_TOOL = 40;
/** What keeping a word takes beside its matches, counted in matches. */
const WORD_COST = 30;

// Only grammar. General lists also drop words such as "get", "list" and "all", which name tools.
const STOP_WORDS: ReadonlySet<string> = new Set(
  `a an the and or but if so as of to in on at by for from with into about that this these those it
  its is are was were be been being am do does did have has had can could will would should may i me
  my we us our you your he she they them their there what which how please want need some any s t`.split(
    /\s+/,
  ),
);

export type SearchText = Record<keyof typeof BOOST, string>;

/** The tools that match a word, and how well. */
interface Scores {
  ids: Uint32Array;
  scores: Float64Array;
}

export function searchTextOf(tool: Tool, pluginName: string): SearchText {
  const { properties } = tool.inputSchema;
  return {
    name: `${tool.upstreamName} ${tool.title ?? ""}`,
    plugin: pluginName,
    description: tool.description,
    parameters: isJsonObject(properties) ? Object.keys(properties).join(" ") : "",
  };
}

const termsOf = (text: string) =>
  wordsOf(text.slice(0, MAX_TEXT_LENGTH))
    .filter((word) => !STOP_WORDS.has(word))
    .map(stem);

/** The positions of the highest scores above zero, best first, and of equal ones the earliest. */
function highest(scores: Float64Array, limit: number): number[] {
  const best: { at: number; score: number }[] = [];
  scores.forEach((score, at) => {
    if (score <= (best[limit - 1]?.score ?? 0)) return;
    best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { at, score });
    if (best.length > limit) best.pop();
  });
  return best.map(({ at }) => at);
}

/** Ranks texts with BM25. The function that it resolves with returns their positions, best first. */
export async function indexTexts(texts: SearchText[]) {
  const related = relatedWords();
  const index = new MiniSearch<SearchText & { id: number }>({
    fields: Object.keys(BOOST),
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { boost: BOOST, tokenize: (term) => [term] },
  });
  // In pieces, so that a large list does not hold up other requests.
  await index.addAllAsync(
    texts.map((text, id) => ({ ...text, id })),
    { chunkSize: 200 },
  );

  // Reading a common word's matches out of the index is most of a search's time.
  const known = new LRUCache<string, Scores>({
    maxSize: KEPT_MATCHES_PER_TOOL * (texts.length + 1),
    sizeCalculation: ({ ids }) => ids.length + WORD_COST,
    memoMethod: (term) => {
      const best = scoresFor(term);
      return { ids: Uint32Array.from(best.keys()), scores: Float64Array.from(best.values()) };
    },
  });

  /** A word counts once for a tool, by its best match, however many relatives of it are there. */
  function scoresFor(term: string): Map<number, number> {
    const best = new Map<number, number>();
    function consider(word: string, weight: number, options?: SearchOptions) {
      for (const { id, score } of index.search(word, options)) {
        best.set(id, Math.max(best.get(id) ?? 0, score * weight));
      }
    }
    consider(term, 1);
    if (best.size === 0 && term.length >= 3) {
      consider(term, NEAR_WEIGHT, {
        prefix: true,
        fuzzy: term.length >= 5 ? 0.2 : false,
        maxFuzzy: 2,
      });
    }
    for (const word of related.get(term) ?? []) consider(word, NEAR_WEIGHT);
    return best;
  }

  return (query: string, limit: number): number[] => {
    const totals = new Float64Array(texts.length);
    for (const term of [...new Set(termsOf(query))].slice(0, MAX_QUERY_WORDS)) {
      const { ids, scores } = known.memo(term);
      ids.forEach((id, at) => {
        totals[id] = (totals[id] ?? 0) + (scores[at] ?? 0);
      });
    }
    return highest(totals, limit);
  };
}
