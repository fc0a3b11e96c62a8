import type { Risk } from "@toolbay/contract";

export const riskLabels: Record<Risk, string> = {
  read: "Read",
  write: "Write",
  destructive: "Destructive",
};

/** For a select. */
export const riskOptions = Object.entries(riskLabels).map(([value, label]) => ({ value, label }));
