import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Preset, presetSchema, ToolbayError } from "@toolbay/contract";
import { z } from "zod";

/** The bundle keeps the folder at this same relative place. */
export const builtInFolder = () => fileURLToPath(new URL("../../presets", import.meta.url));

function orRefuse<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new ToolbayError("startup_refused", `Correct ${path}, or unset PRESETS_DIR.\n${reason}`);
  }
}

/** Every `<type>.json` in the folder. A bad file stops the start, with its name. */
export function readPresets(folder: string): Preset[] {
  return orRefuse(folder, () => readdirSync(folder))
    .filter((name) => name.endsWith(".json") && !name.startsWith("."))
    .map((name) => {
      const path = join(folder, name);
      // `refine` would copy the schema, which zod then compiles again for each file.
      const named = presetSchema.pipe(
        z
          .custom<Preset>()
          .refine(({ type }) => name === `${type}.json`, "The file's name must be its type"),
      );
      return orRefuse(path, () =>
        named.parse(JSON.parse(new TextDecoder().decode(readFileSync(path)))),
      );
    });
}
