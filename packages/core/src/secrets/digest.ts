import { hash } from "node:crypto";

/** SHA-256, for values that are stored only to be recognised. */
export function digest(value: string): string {
  return hash("sha256", value, "base64url");
}
