import { restoreBackup, rotateKey, silentLogger, writeBackup } from "@toolbay/server";
import { type ConfigFlags, serverConfig } from "../server-config.ts";

const settingsFor = (flags: ConfigFlags) => ({ ...serverConfig(flags).core, logger: silentLogger });

export async function backup(file: string, options: ConfigFlags): Promise<void> {
  const { rows, keyIds, keyPlace } = await writeBackup(settingsFor(options), file);
  console.log(`Wrote ${rows} rows to ${file}.`);
  console.log(`The encryption key (id ${keyIds.join(", ")}) is not in it, but in ${keyPlace}.`);
  if (keyIds.length > 1) console.log("A rotation is unfinished, so the previous keys count too.");
  console.log("A restore needs that key. Keep a copy, apart from the backup.");
}

export async function restore(file: string, options: ConfigFlags): Promise<void> {
  const settings = settingsFor(options);
  const { rows, createdAt, expiredCalls } = await restoreBackup(settings, file);
  const target = settings.databaseUrl ? "the database at DATABASE_URL" : settings.dataDir;
  console.log(`Restored ${rows} rows, as of ${createdAt}, into ${target}.`);
  console.log(`Unfinished calls and approvals that expired: ${expiredCalls}.`);
  console.log("Keys revoked and people removed since that time are back. Remove them again.");
}

export async function rotate(options: ConfigFlags): Promise<void> {
  const { keyId, resealed, retired, retiredFiles } = await rotateKey(settingsFor(options));
  if (retired.length === 0 && resealed === 0) {
    console.log(`Everything is already encrypted with key ${keyId}. Nothing was changed.`);
    console.log("For a new one, move it to PREVIOUS_ENCRYPTION_KEYS and set a new ENCRYPTION_KEY.");
    return;
  }
  const place = retiredFiles.join(", ") || "PREVIOUS_ENCRYPTION_KEYS";
  console.log(`Encrypted ${resealed} values again. Everything now uses key ${keyId}.`);
  console.log(`Only earlier backups need the old key. Keep it for them, and remove ${place}.`);
}
