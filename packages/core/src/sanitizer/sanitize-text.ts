import type { Finding } from "@toolbay/contract";
import { cap } from "./cap.ts";
import { findEncoded } from "./find-encoded.ts";
import { findFakeMarkup } from "./find-fake-markup.ts";
import { createPhraseFinder, type FindPhrases } from "./find-phrases.ts";
import { removeHidden } from "./remove-hidden.ts";
import type { Span } from "./text-views.ts";

export interface SanitizedText {
  text: string;
  findings: Omit<Finding, "path">[];
}

export const REDACTED = "[redacted]";

const EXCERPT_LENGTH = 200;

/** A line that goes on in lower case was only wrapped. */
const SENTENCE_END = /[.!?](?=\s|$)|[。！？]|(?=\r?\n(?![ \t]{0,16}\p{Ll}))|$/gu;

/** What an injection asks for follows its trigger, so a span grows to the end of its sentence. */
function toSentences(text: string, spans: Span[]): Span[] {
  const ends = Array.from(text.matchAll(SENTENCE_END), (match) => match.index + match[0].length);
  const grown: Span[] = [];
  let sentence = 0;

  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    while ((ends[sentence] ?? Infinity) <= span.start) sentence++;
    const start = span.reach === "whole_sentence" ? (ends[sentence - 1] ?? 0) : span.start;

    const previous = grown.at(-1);
    if (previous && span.end <= previous.end) continue;
    let last = sentence;
    while ((ends[last] ?? Infinity) < span.end) last++;
    const end = span.reach === "exact" ? span.end : (ends[last] ?? text.length);

    if (previous && start < previous.end) previous.end = end;
    else grown.push({ ...span, start, end });
  }
  return grown;
}

function sanitizeText(findPhrases: FindPhrases, original: string): SanitizedText {
  const { text, hidden } = removeHidden(original);
  const findings = hidden.map((run) => ({
    rule: "hidden_text",
    excerpt: cap(run, EXCERPT_LENGTH),
  }));
  const spans = [...findFakeMarkup(text), ...findPhrases(text), ...findEncoded(text, findPhrases)];
  if (spans.length === 0) return { text, findings };

  let redacted = "";
  let copied = 0;
  for (const { start, end, rule } of toSentences(text, spans)) {
    const removed = text.slice(start, end).trimStart();
    redacted += text.slice(copied, end - removed.length) + REDACTED;
    copied = end;
    findings.push({ rule, excerpt: cap(removed, EXCERPT_LENGTH) });
  }
  return { text: redacted + text.slice(copied), findings };
}

/** Redacts prompt injection. Text without any comes back as it is. Linear in the text's length. */
export type Sanitize = (original: string) => SanitizedText;

export const createSanitizer = (): Sanitize => sanitizeText.bind(null, createPhraseFinder());
