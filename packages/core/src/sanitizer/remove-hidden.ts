import { printable } from "./printable.ts";

const TAG_CHARACTER = "[\\u{e0000}-\\u{e007f}]";
const TAG_BASE = 0xe0000;

/** The flags of England, Scotland and Wales are the only ordinary use of tag characters. */
const FLAGS = ["gbeng", "gbsct", "gbwls"].map(
  (region) =>
    `\u{1f3f4}${region.replace(/./g, (letter) => String.fromCodePoint(TAG_BASE + letter.charCodeAt(0)))}\u{e007f}`,
);

const HIDDEN = new RegExp(
  [
    ...FLAGS,
    `${TAG_CHARACTER}+`,
    // Text under a right-to-left override reads differently to a person and to a model.
    "\\u202e[^\\u202c\\n]*\\u202c?",
    // Terminal escapes, and the text that one of them conceals.
    "\\x1b\\[8m[^\\x1b]*",
    "\\x1b\\[[\\d;]{0,32}[A-Za-z]",
    // Emoji and scripts need a few joiners or selectors in a row. More can only be data.
    "\\p{Default_Ignorable_Code_Point}{4,}",
  ].join("|"),
  "gu",
);

function reveal(hidden: string): string {
  const decoded = hidden.replace(new RegExp(TAG_CHARACTER, "gu"), (tag) =>
    String.fromCodePoint((tag.codePointAt(0) ?? TAG_BASE) - TAG_BASE),
  );
  const visible = printable(decoded).replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.trim() || `${[...hidden].length} invisible characters`;
}

/** Takes out what a model would read and a person would not see, and gives it in readable form. */
export function removeHidden(original: string): { text: string; hidden: string[] } {
  const hidden: string[] = [];
  if (!/[^ -~\t\n\r]/.test(original)) return { text: original, hidden };

  const text = original.replace(HIDDEN, (run) => {
    if (FLAGS.includes(run)) return run;
    hidden.push(reveal(run));
    return " ";
  });
  return { text: printable(text), hidden };
}
