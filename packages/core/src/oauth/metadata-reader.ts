import { type OAuthAttempt, ToolbayError } from "@toolbay/contract";
import type { z } from "zod";
import type { Fetch } from "../egress/guarded-fetch.ts";
import { maskUrl } from "../plugins/mask-url.ts";
import { jsonOf } from "./lenient.ts";

const MAX_METADATA_LENGTH = 1 << 20;

/** Fetches metadata documents, and keeps a list of every address that it tried. */
export class MetadataReader {
  readonly attempts: OAuthAttempt[] = [];
  readonly #fetch: Fetch;
  /** A host that gave no answer is not waited for again. */
  readonly #failures = new Map<string, ToolbayError>();

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  failureAt(url: string): ToolbayError | undefined {
    return this.#failures.get(new URL(url).origin);
  }

  async read<Value>(url: URL, schema: z.ZodType<Value>): Promise<Value | undefined> {
    if (this.#failures.has(url.origin)) return undefined;
    const attempt: OAuthAttempt = { url: maskUrl(url.href).slice(0, 300), status: null };
    this.attempts.push(attempt);
    try {
      const headers = { accept: "application/json", "user-agent": "toolbay" };
      const response = await this.#fetch(url, { headers });
      attempt.status = response.status;
      if (!response.ok) return undefined;

      const text = await response.text();
      const parsed = schema.safeParse(text.length > MAX_METADATA_LENGTH ? null : jsonOf(text));
      if (parsed.success) return parsed.data;
      const field = parsed.error.issues[0]?.path[0];
      attempt.note = field ? `no valid ${String(field)}` : "not metadata";
    } catch (error) {
      if (!(error instanceof ToolbayError)) throw error;
      attempt.note = error.code;
      const isHostsFault = !["redirected", "limit_exceeded", "invalid_input"].includes(error.code);
      if (isHostsFault) this.#failures.set(url.origin, error);
    }
    return undefined;
  }

  /** Every attempt, for a message. */
  describe(): string {
    return this.attempts
      .map(({ url, status, note }) => `${url} (${[status, note].filter(Boolean).join(", ")})`)
      .join("; ");
  }
}
