// Installs the workspace if it is missing or out of date, then runs turbo with any arguments given.
// It starts from a fresh clone, so it needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fromRoot } from "./from-root.js";

process.chdir(fromRoot(""));
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

function run(command, args, options) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  // To stderr, so that the output of `npm pack` is only the tarball's name.
  const stdio = ["inherit", process.stderr, "inherit"];
  const { status, error } = spawnSync(command, args, { stdio, env, ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`Toolbay needs Node 26 or newer. This is ${process.version}.`);
  process.exit(1);
}

// pnpm keeps a copy of the lockfile that it last installed, less the head that pins pnpm itself.
const TURBO = "node_modules/turbo/bin/turbo";
const installed = read("node_modules/.pnpm/lock.yaml");
if (!installed || !read("pnpm-lock.yaml").endsWith(installed) || !existsSync(TURBO)) {
  const { packageManager } = JSON.parse(read("package.json"));
  const flags =
    "--frozen-lockfile --prod=false --loglevel=info --config.confirm-modules-purge=false";
  // Through a shell, since on Windows npx is a batch file.
  run(`npx --yes ${packageManager} install ${flags}`, [], { shell: true });
}

// `npm start` uses `exec`, or a signal to npm would end only the shell and leave Toolbay running.
// The Windows shell has no such command.
if (process.platform === "win32") writeFileSync("node_modules/.bin/exec.cmd", "@%*\r\n");

const tasks = process.argv.slice(2);
if (tasks.length > 0) run(process.execPath, [TURBO, "run", ...tasks]);
