// For the browser packages, which compile these sources to get their types.
/// <reference lib="esnext" />
export { DEFAULT_RETENTION_DAYS } from "./activity/create-activity.ts";
export { restoreBackup } from "./backup/restore-backup.ts";
export { writeBackup } from "./backup/write-backup.ts";
export { CALL_DEFAULTS } from "./calls/call-defaults.ts";
export type { Answer } from "./calls/collect.ts";
export type { CallOptions } from "./calls/run-call.ts";
export { ByteBudget, SMALL_MESSAGE_BYTES } from "./connections/byte-budget.ts";
export { CONNECTION_DEFAULTS } from "./connections/connection-defaults.ts";
export { InFlight } from "./connections/in-flight.ts";
export { toolHeaders } from "./connections/mcp-headers.ts";
export { type Core, type CoreSettings, createCore } from "./create-core.ts";
export { describeDatabaseError, isUnavailable } from "./database/database-errors.ts";
export { allowedHostSchema } from "./egress/create-egress.ts";
export { type Actor, hasRight, requireRight } from "./identity/actor.ts";
export type { PresentedCredential } from "./identity/authenticator.ts";
export { DEFAULT_RATE_LIMITS } from "./identity/rate-limiter.ts";
export type { Session } from "./identity/sessions.ts";
export { type Logger, silentLogger } from "./logging/logger.ts";
export { OFFICIAL_REGISTRY_URL } from "./marketplace/create-marketplace.ts";
export { CALLBACK_PATH, CLIENT_METADATA_PATH } from "./oauth/oauth-context.ts";
export type { ProviderHints } from "./oauth/provider-hints.ts";
export { type Operator, openOperator } from "./people/open-operator.ts";
export { probeServer } from "./probe/probe-server.ts";
export { rotateKey } from "./secrets/rotate-key.ts";
export type { SsoProviderSettings } from "./sso/provider.ts";
export type { TracingSettings } from "./telemetry/tracing.ts";
