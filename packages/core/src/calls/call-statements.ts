import type { PreparedStatement } from "../database/database.ts";
import { LEASE_SECONDS } from "./call.ts";

// The grouped statement of the call path. `GroupCommit` describes its parameters.

const FIRST = "substring($2::bytea from r.first_at for r.first_size)";
const SECOND = "substring($2::bytea from r.second_at for r.second_size)";
const LEASE = `case when r.leased then now() + interval '${LEASE_SECONDS} seconds' end`;

const ROWS = `
  select * from json_to_recordset($1::json) as r(
    id uuid, settles boolean, workspace_id uuid, user_id uuid, user_kind text, key_id uuid,
    key_name text, plugin_id uuid, plugin_name text, pin_id uuid, name text, risk text,
    decision text, definition_hash text, idempotency_key text, status text, leased boolean,
    releases_key boolean, expires_at timestamptz, repeat_key text, created_ms float8,
    duration_ms int, first_at int, first_size int, second_at int, second_size int)`;

/** Skips a row whose idempotency key or repeat key is taken. */
const INSERT = `
  insert into toolbay.calls (
    id, workspace_id, user_id, user_kind, key_id, key_name, plugin_id, plugin_name, pin_id, name,
    risk, decision, definition_hash, idempotency_key, status, arguments, outcome, lease_until,
    expires_at, repeat_key, created_at, duration_ms)
  select
    r.id, r.workspace_id, r.user_id, r.user_kind, r.key_id, r.key_name, r.plugin_id, r.plugin_name,
    r.pin_id, r.name, r.risk, r.decision, r.definition_hash, r.idempotency_key, r.status,
    ${FIRST}, ${SECOND}, ${LEASE}, r.expires_at, r.repeat_key,
    to_timestamp(r.created_ms / 1000), r.duration_ms
  from r where r.settles is null
  on conflict do nothing
  returning id`;

/** Only a held call takes an outcome, except that a late real one replaces `unknown`. */
const SETTLE = `
  update toolbay.calls as c set
    status = r.status,
    outcome = ${FIRST},
    input_responses = null,
    lease_until = ${LEASE},
    expires_at = r.expires_at,
    duration_ms = r.duration_ms,
    idempotency_key = case when r.releases_key then null else c.idempotency_key end
  from r
  where r.settles and c.id = r.id and (
    c.lease_until is not null or
    (c.status = 'unknown' and r.status in ('completed', 'failed', 'auth_required')))
  returning c.id`;

/** New calls and the outcomes of earlier ones, in one commit. */
export const writeCalls: PreparedStatement = {
  name: "write_calls",
  text: `
    with r as (${ROWS}), inserted as (${INSERT}), settled as (${SETTLE})
    select id from inserted union all select id from settled`,
};
