const CONTROL = /[^\P{Cc}\t\n\r]/gu;

/** Text that a database can hold and a terminal can show: no control characters or lone surrogates. */
export function printable(text: string): string {
  return text.replace(CONTROL, " ").replace(/\p{Cs}/gu, "\ufffd");
}
