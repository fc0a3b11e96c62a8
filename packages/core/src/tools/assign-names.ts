import { createHash } from "node:crypto";
import { limits } from "@toolbay/contract";

const HASH_LENGTH = 8;

function withoutAccents(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "");
}

function cleanName(wanted: string): string {
  const cleaned = withoutAccents(wanted).replace(/[^\w-]/gu, "_");
  return /^[A-Za-z_]/.test(cleaned) ? cleaned : `_${cleaned}`;
}

/**
 * A name that every model provider takes. It ends in a hash of `identity` if it had to be cut,
 * if cleaning lost letters (as with another script), or on demand.
 */
export function fitName(
  wanted: string,
  identity: string,
  maxLength: number,
  forceHash: boolean,
): string {
  const cleaned = cleanName(wanted);
  const losesLetters = /[^\0-\x7f]/.test(withoutAccents(wanted));
  if (!forceHash && !losesLetters && cleaned.length <= maxLength) return cleaned;

  // UTF-8 would turn every lone surrogate into the same character.
  const hash = createHash("sha256").update(identity, "utf16le").digest("hex");
  const stem = cleaned.slice(0, Math.max(0, maxLength - HASH_LENGTH - 1)).replace(/_+$/, "");
  return `${stem}_${hash.slice(0, HASH_LENGTH)}`;
}

/** What every name that `assignNames` gives under this prefix starts with. */
export const commonStart = (prefix: string) => cleanName(`mcp_${prefix}`).replace(/_+$/, "");

/** Maps each upstream name to a distinct name that is not in `taken`, whatever their order. */
export function assignNames(
  prefix: string,
  upstreamNames: string[],
  taken: ReadonlySet<string>,
): Map<string, string> {
  const tools = [...new Set(upstreamNames)].sort().map((upstreamName) => {
    const wanted = `mcp_${prefix}_${upstreamName}`;
    const preferred = fitName(wanted, upstreamName, limits.toolNameLength, false);
    return { upstreamName, wanted, preferred };
  });
  const claims = new Map<string, number>();
  for (const { preferred } of tools) claims.set(preferred, (claims.get(preferred) ?? 0) + 1);

  const names = new Map<string, string>();
  for (const { upstreamName, wanted, preferred } of tools) {
    const mayKeep = preferred === wanted || claims.get(preferred) === 1;
    if (mayKeep && !taken.has(preferred)) names.set(upstreamName, preferred);
  }

  const used = new Set(names.values());
  for (const { upstreamName, wanted } of tools) {
    for (let attempt = 0; !names.has(upstreamName); attempt++) {
      const identity = attempt === 0 ? upstreamName : `${attempt}:${upstreamName}`;
      const name = fitName(wanted, identity, limits.toolNameLength, true);
      if (taken.has(name) || used.has(name)) continue;
      names.set(upstreamName, name);
      used.add(name);
    }
  }
  return names;
}

/** The plugin's name in lower case with other characters as `_`, numbered if it is taken. */
export function prefixFor(pluginName: string, taken: ReadonlySet<string>): string {
  const base = pluginName.toLowerCase().replace(/[^a-z0-9]/gu, "_") || "plugin";
  let prefix = base.slice(0, limits.prefixLength);
  for (let number = 2; taken.has(prefix); number++) {
    const suffix = `_${number}`;
    prefix = base.slice(0, limits.prefixLength - suffix.length) + suffix;
  }
  return prefix;
}
