import { PRODUCT_FILE } from "../processes/built-files.ts";
import { runProcess } from "../processes/start-process.ts";
import type { Run } from "../run.ts";

/** Runs the built command against the product, and gives what it printed. */
export function toolbay({ product }: Run, ...args: string[]): Promise<string> {
  const environment = { TOOLBAY_URL: product.process.url, TOOLBAY_KEY: product.adminKey };
  return runProcess(PRODUCT_FILE, args, environment);
}

export const countLines = (text: string) => text.trimEnd().split("\n").length;
