import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { fromRoot } from "./from-root.js";

/**
 * Writes declarations for the entries, with those of the workspace's other packages inlined.
 * Returns the names that they import.
 */
export async function bundleDeclarations(entries, outdir) {
  await mkdir(fromRoot("node_modules/.cache"), { recursive: true });
  const folder = await mkdtemp(fromRoot("node_modules/.cache/declarations-"));
  const emitted = (source) =>
    join(folder, relative(fromRoot(""), source).replace(/\.tsx?$/, ".d.ts"));
  try {
    await emit(Object.values(entries), folder);
    // The router's type names its context, and through that all of the server. A client never sees one.
    const context = emitted(fromRoot("packages/api/src/context.ts"));
    await mkdir(dirname(context), { recursive: true });
    await writeFile(context, "export type Context = object;\n");

    const resolveId = (id, importer) => {
      if (!importer) return id;
      if (id.startsWith(".")) return join(dirname(importer), id.replace(/\.(tsx?|js)$/, ".d.ts"));
      const [, name] = /^@toolbay\/([\w-]+)$/.exec(id) ?? [];
      return name ? emitted(fromRoot(`packages/${name}/src/index.ts`)) : { id, external: true };
    };
    const bundle = await rollup({
      input: Object.fromEntries(Object.entries(entries).map(([name, at]) => [name, emitted(at)])),
      plugins: [{ name: "workspace", resolveId }, dts()],
      treeshake: { moduleSideEffects: false },
      onwarn: (warning, warn) => /CIRCULAR_DEP|UNUSED_EXTERNAL/.test(warning.code) || warn(warning),
    });
    const { output } = await bundle.write({
      dir: outdir,
      entryFileNames: "[name].d.ts",
      chunkFileNames: "[name]-[hash].d.ts",
      minifyInternalExports: false,
      hoistTransitiveImports: false,
    });
    return output.flatMap(({ imports }) => imports).filter((name) => !name.endsWith(".d.ts"));
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function emit(files, outDir) {
  const compilerOptions = {
    lib: ["ESNext", "DOM"],
    jsx: "react-jsx",
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    // Reached through node_modules, a package would count as a library and not be emitted.
    paths: { "@toolbay/*": [fromRoot("packages/*/src/index.ts")] },
    rootDir: fromRoot(""),
    outDir,
  };
  const config = { extends: fromRoot("tsconfig.base.json"), compilerOptions, files, include: [] };
  await writeFile(join(outDir, "tsconfig.json"), JSON.stringify(config));
  execFileSync(process.execPath, [fromRoot("node_modules/typescript/bin/tsc"), "-p", outDir], {
    stdio: ["ignore", process.stderr, "inherit"],
  });
}
