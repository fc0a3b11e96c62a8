// Controls, format characters, fillers, variation selectors and every space but the plain one.
const INVISIBLE = /(?:(?![ \n\t])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]){1,1000}/gu;
const MAX_MARKS = 1000;

interface TextPart {
  /** Where the part starts in the original text. */
  offset: number;
  text: string;
  revealed: boolean;
}

function toEscapes(run: string): string {
  return run.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * Splits text around the characters that cannot be seen, and writes those as JSON escapes.
 * Past `MAX_MARKS` parts they are still escaped, but no longer set apart.
 */
export function revealInvisible(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let offset = 0;
  for (const { 0: run, index } of text.matchAll(INVISIBLE)) {
    if (parts.length >= MAX_MARKS) break;
    if (index > offset) parts.push({ offset, text: text.slice(offset, index), revealed: false });
    parts.push({ offset: index, text: toEscapes(run), revealed: true });
    offset = index + run.length;
  }
  const rest = text.slice(offset).replace(INVISIBLE, toEscapes);
  return rest === "" ? parts : [...parts, { offset, text: rest, revealed: false }];
}
