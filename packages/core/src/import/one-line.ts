/** One line of visible text that the database can hold, of at most `maxLength` code units. */
export function oneLine(value: unknown, maxLength: number): string {
  if (typeof value !== "string") return "";
  return value
    .slice(0, 4 * maxLength)
    .normalize("NFC")
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .trim()
    .slice(0, maxLength)
    .replace(/\p{Cs}/gu, "")
    .trim();
}

export const asName = (value: unknown) => oneLine(value, 80);

export const asDescription = (value: unknown) => oneLine(value, 500);
