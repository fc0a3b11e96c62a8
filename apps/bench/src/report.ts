import { availableParallelism, cpus } from "node:os";
import type { Measurement } from "./load/measure.ts";
import { DATABASES, type Database } from "./processes/product.ts";

export interface Figure {
  text: string;
  /** Left out where there is no target. */
  isMet?: boolean;
}

export interface Target {
  text: string;
  judge(value: number): Figure;
}

export const format = (value: number, digits = value < 10 ? 2 : value < 100 ? 1 : 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

const target =
  (sign: string, meets: (value: number, bound: number) => boolean) =>
  (bound: number, unit: string, of = ""): Target => ({
    text: `${sign} ${bound.toLocaleString("en")}${unit} ${of}`.trim(),
    judge: (value) => ({ text: format(value) + unit, isMet: meets(value, bound) }),
  });

export const atLeast = target("≥", (value, bound) => value >= bound);
export const atMost = target("≤", (value, bound) => value <= bound);

function table(head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [lines.join("\n")];
}

const NAMES = { embedded: "Embedded", postgres: "PostgreSQL" };

/** Figures side by side, a column for each database. */
class Comparison {
  readonly #rows = new Map<string, Partial<Record<Database, Figure>>>();

  add(database: Database, labels: string[], figure: Figure): void {
    const key = labels.join(" | ");
    this.#rows.set(key, { ...this.#rows.get(key), [database]: figure });
    console.error(`${database}: ${labels.join(", ")}: ${figure.text}`);
  }

  toTable(head: string[]): string[] {
    const cell = (figure: Figure | undefined) =>
      figure?.isMet === false ? `**${figure.text}, missed**` : (figure?.text ?? "");
    return table(
      [...head, ...DATABASES.map((database) => NAMES[database])],
      [...this.#rows].map(([key, row]) => [key, ...DATABASES.map((each) => cell(row[each]))]),
    );
  }
}

/** Progress goes to stderr, so that stdout is Markdown alone. */
export class Report {
  readonly targets = new Comparison();
  readonly features = new Comparison();
  readonly #measurements: string[][] = [];

  measured(work: string, database: Database, server: string, measurement: Measurement): void {
    const { perSecond, p50Ms, p99Ms, cpuMicroseconds, peakResidentBytes } = measurement;
    const cells = [
      work,
      NAMES[database],
      server,
      ...[perSecond, p50Ms, p99Ms].map((value) => format(value)),
      ...[cpuMicroseconds, peakResidentBytes / 1e6].map((value) => format(value, 0)),
    ];
    this.#measurements.push(cells);
    console.error(`  ${cells.join(" | ")}`);
  }

  toMarkdown(): string {
    const head = [
      "Work",
      "Run",
      "Server",
      "Calls/s",
      "p50 ms",
      "p99 ms",
      "CPU µs a call",
      "Memory MB",
    ];
    const byWork = this.#measurements.toSorted(([a = ""], [b = ""]) => a.localeCompare(b));
    return [
      `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${process.platform}, Node ${process.versions.node}.`,
      ...this.targets.toTable(["Work", "Target"]),
      ...table(head, byWork),
      ...this.features.toTable(["Feature", "Input"]),
    ].join("\n\n");
  }
}
