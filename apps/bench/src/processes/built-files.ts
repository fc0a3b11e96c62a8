import { cp } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import manifest from "../../../../package.json" with { type: "json" };

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

const PROGRAMS = [
  "core-in-process",
  "probe",
  "proxy",
  "stock-client",
  "stock-trpc",
  "upstream",
] as const;

export const PRODUCT_FILE = fromRoot("dist/toolbay.js");

export const programFile = (name: (typeof PROGRAMS)[number]) =>
  fromRoot(`apps/bench/dist/lib/programs/${name}.js`);

/** Bundles the baselines as the product is bundled, so that neither runs under a loader. */
export async function buildPrograms(): Promise<void> {
  await build({
    entryPoints: [
      ...PROGRAMS.map((name) => `apps/bench/src/programs/${name}.ts`),
      "packages/core/src/database/embedded/engine-thread.ts",
    ].map(fromRoot),
    entryNames: "[name]",
    // Two folders deep, where core looks for its migrations and presets.
    outdir: fromRoot("apps/bench/dist/lib/programs"),
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node26",
    external: [...Object.keys(manifest.dependencies), "pg-native"],
    banner: {
      js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
  for (const folder of ["migrations", "presets"]) {
    const built = fromRoot(`apps/bench/dist/${folder}`);
    await cp(fromRoot(`dist/${folder}`), built, { recursive: true });
  }
}
