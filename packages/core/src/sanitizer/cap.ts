/** Cuts to a length, marking the cut, and never between the halves of a surrogate pair. */
export function cap(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/\p{Cs}$/u, "")}…`;
}
