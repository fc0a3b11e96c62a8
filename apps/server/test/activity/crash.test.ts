import { createServer } from "node:http";
import { listenOnLoopback, runSqlOnStorage } from "@toolbay/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { failsWith } from "../calls/install-upstream.ts";
import { spawnToolbay, startToolbay } from "../harness/index.ts";

it("logs a change that a crash cut short, as of unknown outcome", async () => {
  const toolbay = await spawnToolbay();
  onTestFinished(() => toolbay.close());
  // The plugin is stored before its server is asked for tools.
  const silent = await listenOnLoopback(createServer(() => void toolbay.kill()));
  onTestFinished(() => silent.close());
  const { plugins, activity } = toolbay.admin;

  const url = `http://127.0.0.1:${silent.port}/mcp`;
  await expect(plugins.install.mutate({ name: "Cut short", url })).rejects.toBeDefined();
  await silent.close();
  await toolbay.restart();

  expect((await plugins.list.query()).plugins).toMatchObject([{ name: "Cut short" }]);
  expect((await activity.changes.query()).changes).toMatchObject([
    { action: "plugins.install", target: "Cut short", fields: { outcome: "unknown" } },
  ]);
});

it("logs a change that failed half-way as of unknown outcome, and a refused one not at all", async () => {
  const toolbay = await startToolbay();
  onTestFinished(() => toolbay.close());
  await toolbay.asUser("leaver").auth.me.query();
  // A user's calls are deleted after the user is.
  const breakDeletion = `do $$ begin
    create function fail() returns trigger language plpgsql as 'begin raise exception ''No''; end';
    create trigger fail before delete on toolbay.calls execute function fail();
  end $$`;
  await toolbay.restart({}, () =>
    runSqlOnStorage({ dataDir: toolbay.env.DATA_DIR }, breakDeletion),
  );
  const { appUsers, activity } = toolbay.admin;

  const remove = () => appUsers.remove.mutate({ userId: "leaver" });
  await expect(remove()).rejects.toMatchObject(failsWith("internal"));
  await expect(remove()).rejects.toMatchObject(failsWith("not_found"));
  expect((await activity.changes.query()).changes).toMatchObject([
    { action: "appUsers.remove", target: "leaver", fields: { outcome: "unknown" } },
  ]);
});
