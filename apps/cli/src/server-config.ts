import { type Config, readConfig } from "@toolbay/server";
import { readEnvironment } from "./read-environment.ts";

/** The flags that take the place of a variable. */
export interface ConfigFlags {
  host?: string;
  port?: string;
  publicUrl?: string;
  dataDir?: string;
}

export function serverConfig(flags: ConfigFlags = {}): Config {
  const environment = readEnvironment();
  return readConfig({
    ...environment,
    HOST: flags.host ?? environment.HOST,
    PORT: flags.port ?? environment.PORT,
    PUBLIC_URL: flags.publicUrl ?? environment.PUBLIC_URL,
    DATA_DIR: flags.dataDir ?? environment.DATA_DIR,
  });
}
