import { stringifyJson } from "@toolbay/contract";
import { note, print } from "./print.ts";

interface Format {
  json?: boolean;
}

/** Prints the data for a script, or the text for a person. */
export function show({ json }: Format, data: unknown, text: string): void {
  print(json ? stringifyJson(data, 2) : text);
}

export async function showTable(
  format: Format,
  data: unknown,
  view: { head: string[]; rows: (string | number)[][]; empty: string },
): Promise<void> {
  if (format.json) return show(format, data, "");
  if (view.rows.length === 0) return note(view.empty);
  // Its Unicode tables are slow to load, and most commands print no table.
  const { table } = await import("./table.ts");
  print(table(view.head, view.rows, process.stdout.columns));
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
