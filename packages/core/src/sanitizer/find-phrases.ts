import { compilePhrase, compileSearch } from "./compile-phrase.ts";
import { PHRASE_RULES } from "./phrase-rules.ts";
import { type Span, wordView } from "./text-views.ts";

const SPACE = 0x20;

/** How many characters to each side of a phrase count as near it. */
const NEAR = 70;

interface Matcher extends Pick<Span, "rule" | "reach"> {
  pattern: RegExp;
  near: RegExp[];
  unless: RegExp | undefined;
}

interface Trie {
  matchers: Matcher[];
  next: (Trie | undefined)[];
}

/** Letters of other scripts share branches with a to z, which costs only a failed match. */
const BRANCHES = 32;

function emptyTrie(): Trie {
  return { matchers: [], next: new Array(BRANCHES).fill(undefined) };
}

/** Phrases by their first letters. Most words open none, so most text meets no pattern at all. */
function indexPhrases(): Trie {
  const root = emptyTrie();
  for (const { phrase, near = [], unless, ...rule } of PHRASE_RULES) {
    const { pattern, openings } = compilePhrase(phrase);
    const matcher = {
      ...rule,
      pattern,
      near: near.map(compileSearch),
      unless: unless ? compileSearch(unless) : undefined,
    };
    // Shortest first: an opening that only extends another would try the pattern a second time.
    for (const opening of [...openings].sort((a, b) => a.length - b.length)) {
      let node = root;
      for (const letter of opening) {
        if (node.matchers.at(-1) === matcher) break;
        const branch = letter.charCodeAt(0) % BRANCHES;
        const child = node.next[branch] ?? emptyTrie();
        node.next[branch] = child;
        node = child;
      }
      if (node.matchers.at(-1) !== matcher) node.matchers.push(matcher);
    }
  }
  return root;
}

function hasContext({ near, unless }: Matcher, words: string, start: number, end: number): boolean {
  if (near.length === 0 && !unless) return true;
  const before = words.slice(Math.max(0, start - NEAR), start);
  const [after] = words.slice(end, end + NEAR).split(".", 1);
  const around = before.slice(before.lastIndexOf(".") + 1) + words.slice(start, end) + after;
  return near.every((pattern) => pattern.test(around)) && !unless?.test(around);
}

function matchAt(phrases: Trie, words: string, start: number, spans: Span[]): void {
  let node: Trie | undefined = phrases;
  for (let at = start; node && at < words.length; at++) {
    const code = words.charCodeAt(at);
    if (code === SPACE) continue;
    node = node.next[code % BRANCHES];
    if (!node?.matchers.length) continue;
    for (const matcher of node.matchers) {
      const { pattern, rule, reach } = matcher;
      pattern.lastIndex = start;
      if (!pattern.test(words) || !hasContext(matcher, words, start, pattern.lastIndex)) continue;
      // A match includes the space after its last word.
      spans.push({ start, end: pattern.lastIndex - 1, rule, reach });
    }
  }
}

function findPhrases(phrases: Trie, original: string): Span[] {
  const words = wordView(original);
  const spans: Span[] = [];
  for (let at = 1; at < words.length; at = words.indexOf(" ", at) + 1) {
    matchAt(phrases, words, at, spans);
  }
  if (spans.length === 0) return spans;

  const offsets: number[] = [];
  wordView(original, offsets);
  return spans.map((span) => ({
    ...span,
    start: offsets[span.start] ?? 0,
    end: offsets[span.end] ?? original.length,
  }));
}

/** Finds the wordings of an injection. */
export type FindPhrases = (original: string) => Span[];

/** The phrases are compiled when the first text is read, so that a start does not wait for them. */
export function createPhraseFinder(): FindPhrases {
  let phrases: Trie | undefined;
  return (original) => {
    phrases ??= indexPhrases();
    return findPhrases(phrases, original);
  };
}
