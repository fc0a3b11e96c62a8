import { wordView } from "./text-views.ts";

/**
 * A phrase has groups, `|`, `?`, `{m,n}` and lookaheads as in a regular expression. `~20` is up to
 * 20 characters of other words in the same sentence, and `^` and `$` are its ends. `*` is a word's
 * ending, if any. Nothing repeats without a bound, which is what keeps matching linear.
 */
const TOKEN = /~\d+|\{\d,\d\}|\(\?[!=]|\S/gu;

const OPENING_LENGTH = 6;

export interface CompiledPhrase {
  /** Sticky. Matches at a word's start in a `wordView`, with or without breaks between letters. */
  pattern: RegExp;
  /** Every match starts with the letters of one of these. */
  openings: Set<string>;
}

function isLetter(token: string): boolean {
  return /^[\p{L}']$/u.test(token);
}

function lettersOf(token: string): string {
  if (token === "'" || /^[a-km-z]$/.test(token)) return token;
  return wordView(token).replaceAll(" ", "");
}

function translate(token: string): string {
  if (token.startsWith("~")) return `(?:(?<= )[^.]{1,${token.slice(1)}}? )??`;
  if (token === "*") return "(?:[^ .]{1,8} )??(?<= )";
  if (token === "(") return "(?:";
  if (token === "^") return "(?<=^ |\\. )";
  if (token === "$") return "(?=\\.|$)";
  // A view never has two spaces in a row, so ` *` means ` ?`, which V8 takes six times as long to compile.
  return isLetter(token) ? lettersOf(token).replace(/./g, "$& *") : token;
}

function openingsOf(tokens: string[]): Set<string> {
  const openings = new Set<string>();
  let at = 0;

  // Each of these reads on from `at`, and gives those of `starts` that are still too short.
  function atom(starts: string[]): string[] {
    const token = tokens[at++] ?? "";
    if (token === "(") return group(starts);
    if (token.startsWith("(")) group([]);
    if (starts.length === 0 || /^[($^]/.test(token)) return starts;

    const letters = isLetter(token) ? lettersOf(token) : "";
    const longer = starts.map((start) => start + letters);
    const isDone = (start: string) => letters === "" || start.length >= OPENING_LENGTH;
    for (const opening of longer.filter(isDone)) openings.add(opening);
    return longer.filter((start) => !isDone(start));
  }

  function repeated(starts: string[]): string[] {
    const from = at;
    let latest = atom(starts);
    const quantifier = tokens[at] ?? "";
    if (!/^[?{]/.test(quantifier)) return latest;

    const all = [...starts, ...latest];
    for (let times = Number(quantifier[3] ?? 1); times > 1; times--) {
      at = from;
      latest = atom(latest);
      all.push(...latest);
    }
    at++;
    return [...new Set(all)];
  }

  function group(starts: string[]): string[] {
    const ends: string[] = [];
    do {
      let current = starts;
      while (at < tokens.length && !/^[|)]/.test(tokens[at] ?? "")) current = repeated(current);
      ends.push(...current);
    } while (tokens[at++] === "|");
    return ends;
  }

  for (const opening of group([""])) openings.add(opening);
  return openings;
}

function tokensOf(phrase: string): string[] {
  const unmarked = phrase.replace(/\p{M}/gu, "");
  return unmarked.replace(/(\p{L})\?/gu, "($1)?").match(TOKEN) ?? [];
}

const sourceOf = (tokens: string[]) => `(?:${tokens.map(translate).join("")})(?<= )`;

export function compilePhrase(phrase: string): CompiledPhrase {
  const tokens = tokensOf(phrase);
  return { pattern: new RegExp(sourceOf(tokens), "y"), openings: openingsOf(tokens) };
}

/** A pattern that finds the phrase at the start of any word. */
export function compileSearch(phrase: string): RegExp {
  return new RegExp(` ${sourceOf(tokensOf(phrase))}`);
}
