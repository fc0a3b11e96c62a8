import { existsSync } from "node:fs";
import { cp, readFile, rm } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { basename, join } from "node:path";
import { build } from "esbuild";
import root from "../../../package.json" with { type: "json" };
import { bundleDeclarations } from "./bundle-declarations.js";
import { fromRoot } from "./from-root.js";
import { onlyNamedIcons } from "./only-named-icons.js";

const INLINED = /^(\.|@toolbay\/|@iconify-json\/)/;
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

const leaveDependencies = {
  name: "leave-dependencies",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path, kind }) =>
      kind === "entry-point" || INLINED.test(path) ? undefined : { external: true },
    );
  },
};

/** The range that the workspace is tested with. tRPC's packages work only at one and the same version. */
async function rangeOf(name, folder) {
  const path = [folder, fromRoot("packages/contract")]
    .map((owner) => join(owner, "node_modules", name, "package.json"))
    .find(existsSync);
  if (!path) throw new Error(`The build imports ${name}, which is not a dependency of ${folder}.`);
  const { version } = JSON.parse(await readFile(path, "utf8"));
  return name.startsWith("@trpc/") ? version : `^${version}`;
}

/** Builds each of a package's `exports` into its `dist`, and returns the manifest to pack it with. */
export async function buildLibrary(folder, manifest) {
  const dist = join(folder, "dist");
  // Two folders below the data, like the sources, so that `../../migrations` resolves.
  const lib = "lib/esm";
  const entries = {};
  const exports = {};
  for (const [subpath, source] of Object.entries(
    manifest.publishConfig?.exports ?? manifest.exports,
  )) {
    const name = subpath === "." ? "index" : subpath.slice(2).replaceAll("/", "-");
    entries[name] = join(folder, source);
    exports[subpath] = { types: `./dist/${lib}/${name}.d.ts`, default: `./dist/${lib}/${name}.js` };
  }

  const threads = Object.fromEntries(
    (manifest.threads ?? []).map((source) => [basename(source, ".ts"), join(folder, source)]),
  );

  await rm(dist, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: fromRoot(""),
    // A thread's program is started by its name, and is not exported.
    entryPoints: { ...entries, ...threads },
    outdir: join(dist, lib),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "es2025",
    jsx: "automatic",
    metafile: true,
    plugins: [leaveDependencies, onlyNamedIcons(fromRoot("packages/core/presets"))],
    logLevel: "warning",
  });
  for (const data of ["migrations", "presets"].filter((name) => existsSync(join(folder, name)))) {
    await cp(join(folder, data), join(dist, data), { recursive: true });
  }
  await cp(fromRoot("LICENSE"), join(dist, "LICENSE"));

  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .flatMap(({ path, external }) => (external ? path : []))
    .concat(await bundleDeclarations(entries, join(dist, lib)));
  const names = new Set(imported.filter((path) => !isBuiltin(path)).map(packageOf));

  const dependencies = {};
  const peerDependencies = { ...manifest.peerDependencies };
  for (const name of [...names].sort().filter((name) => !peerDependencies[name])) {
    dependencies[name] = await rangeOf(name, folder);
  }
  for (const [name, range] of Object.entries(peerDependencies)) {
    if (range.startsWith("catalog:")) peerDependencies[name] = await rangeOf(name, folder);
  }

  return {
    name: manifest.name,
    version: manifest.version,
    description: manifest.description ?? root.description,
    license: root.license,
    type: "module",
    engines: root.engines,
    sideEffects: false,
    files: ["dist"],
    exports: { ...exports, "./package.json": "./package.json" },
    scripts: { postpack: manifest.scripts.postpack },
    dependencies,
    peerDependencies,
    peerDependenciesMeta: manifest.peerDependenciesMeta,
  };
}
