import type { KeyKind } from "@toolbay/contract";
import { type ClientOptions, openClient } from "../open-client.ts";
import { note } from "../terminal/print.ts";
import { show, showTable } from "../terminal/show.ts";

export async function listKeys(options: ClientOptions): Promise<void> {
  const answer = await openClient(options).keys.list.query();
  await showTable(options, answer, {
    head: ["id", "name", "kind", "ends in", "owner", "expires", "last used"],
    rows: answer.keys.map((each) => [
      each.id,
      each.name,
      each.kind,
      each.hint,
      each.owner,
      each.expiresAt ?? "never",
      each.lastUsedAt ?? "never",
    ]),
    empty: "There are no keys. Make one with `toolbay keys create`.",
  });
}

export async function createKey(
  name: string,
  options: ClientOptions & { kind: KeyKind; expiresIn?: number },
): Promise<void> {
  const input = { name, kind: options.kind, expiresInSeconds: options.expiresIn };
  const created = await openClient(options).keys.create.mutate(input);
  show(options, created, created.key);
  note("Keep this key now. It is not shown again.");
}

export async function revokeKey(id: string, options: ClientOptions): Promise<void> {
  await openClient(options).keys.revoke.mutate({ id });
  show(options, { id }, "Revoked.");
}
