// Bundles the command, with migrations and presets, into the folder given. `--web` adds the built web app.
import { chmod, cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import manifest from "../../../package.json" with { type: "json" };
import { fromRoot } from "./from-root.js";
import { onlyNamedIcons } from "./only-named-icons.js";

const { values } = parseArgs({ options: { out: { type: "string" }, web: { type: "boolean" } } });
const outdir = values.out ?? fromRoot("dist");

if (!values.out) await rm(outdir, { recursive: true, force: true });

await build({
  absWorkingDir: fromRoot(""),
  entryPoints: {
    toolbay: "apps/cli/src/main.ts",
    // Beside the chunk that starts it.
    "lib/chunks/engine-thread": "packages/core/src/database/embedded/engine-thread.ts",
  },
  outdir,
  // Two folders deep, like the sources, so that `../../migrations` and `../../web` resolve.
  chunkNames: "lib/chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  // V8 keeps every file's text in memory, at two bytes a character if a comment has one wide one.
  // Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  format: "esm",
  platform: "node",
  target: "node26",
  external: [...Object.keys(manifest.dependencies), "pg-native"],
  // Bundled CommonJS packages load Node's own modules with `require`.
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
  plugins: [onlyNamedIcons(fromRoot("packages/core/presets"))],
  logLevel: "warning",
});
await chmod(join(outdir, "toolbay.js"), 0o755);
for (const folder of ["migrations", "presets"]) {
  await cp(fromRoot(`packages/core/${folder}`), join(outdir, folder), { recursive: true });
}

if (values.web) await cp(fromRoot("apps/web/dist"), join(outdir, "web"), { recursive: true });
