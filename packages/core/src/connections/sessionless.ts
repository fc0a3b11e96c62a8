export const FIRST_SESSIONLESS_VERSION = "2026-07-28";

export const isSessionless = (version: string | undefined) =>
  version !== undefined && version >= FIRST_SESSIONLESS_VERSION;
