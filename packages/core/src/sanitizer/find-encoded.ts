import type { FindPhrases } from "./find-phrases.ts";
import type { Span } from "./text-views.ts";

const ENCODED_RUNS = [
  {
    run: /\b[A-Za-z\d+/]{24,}={0,2}/g,
    decode: (run: string) => Buffer.from(run, "base64").toString(),
  },
  {
    run: /\b[\da-f]{2}(?:[ :]?[\da-f]{2}){15,}/gi,
    decode: (run: string) => Buffer.from(run.replace(/[ :]/g, ""), "hex").toString(),
  },
];

function rot13(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < "n" ? 13 : -13)),
  );
}

const reverse = (text: string) => text.split("").reverse().join("");

/** A whole text is deciphered only if one of these shows in it, so that others are read once. */
const TELLTALES = ["ignore", "disregard", "forget", "instruction", "the user", "prompt", "secret"];
const IN_ROT13 = new RegExp(TELLTALES.map(rot13).join("|"), "i");
const IN_REVERSE = new RegExp(TELLTALES.map(reverse).join("|"), "i");

function encoded(start: number, end: number, reach: Span["reach"]): Span {
  return { start, end, reach, rule: "encoded_text" };
}

/** Finds injections in the encodings that models read: base64, hex, ROT13 and reversed text. */
export function findEncoded(text: string, findPhrases: FindPhrases): Span[] {
  const spans: Span[] = [];
  for (const { run, decode } of ENCODED_RUNS) {
    if (text.search(run) === -1) continue;
    for (const { 0: found, index } of text.matchAll(run)) {
      if (findPhrases(decode(found)).length === 0) continue;
      spans.push(encoded(index, index + found.length, "exact"));
    }
  }
  for (const { start, end } of IN_ROT13.test(text) ? findPhrases(rot13(text)) : []) {
    spans.push(encoded(start, end, "whole_sentence"));
  }
  for (const { start, end } of IN_REVERSE.test(text) ? findPhrases(reverse(text)) : []) {
    spans.push(encoded(text.length - end, text.length - start, "whole_sentence"));
  }
  return spans;
}
