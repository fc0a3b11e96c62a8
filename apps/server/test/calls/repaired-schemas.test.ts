import { runSqlOnStorage } from "@toolbay/fixtures";
import { expect, onTestFinished, test } from "vitest";
import { startToolbay } from "../harness/index.ts";
import { installUpstream } from "./install-upstream.ts";

const schemaWith = (count: object) => ({ type: "object", properties: { count } });

test("a malformed bound is not offered, even in a tool that was pinned with it", async () => {
  const toolbay = await startToolbay();
  onTestFinished(() => toolbay.close());
  const { plugins, tools } = toolbay.admin;
  const inputSchema = schemaWith({ maximum: 9, minimum: "5" });
  const { plugin } = await installUpstream(toolbay.admin, {
    tools: [{ name: "take", inputSchema, annotations: { readOnlyHint: true } }],
  });
  const offered = async () => (await tools.list.query()).tools.map((tool) => tool.inputSchema);
  expect(await offered()).toEqual([schemaWith({ maximum: 9 })]);

  // As a version without this repair stored the list.
  const place = { dataDir: toolbay.env.DATA_DIR ?? "", databaseUrl: toolbay.env.DATABASE_URL };
  await toolbay.restart({}, async () => {
    await runSqlOnStorage(
      place,
      `with unrepaired as (
        insert into toolbay.tool_lists (hash, definitions)
        select 'unrepaired', replace(definitions, '"maximum":9', '"maximum":9,"minimum":"5"')
        from toolbay.tool_lists
      )
      update toolbay.discoveries set current_list = 'unrepaired', pinned_list = 'unrepaired'`,
    );
  });
  expect(await offered()).toEqual([inputSchema]);

  await plugins.test.mutate({ id: plugin.id });
  expect(await offered()).toEqual([schemaWith({ maximum: 9 })]);
  expect((await plugins.tools.query({ id: plugin.id })).tools).toMatchObject([{ review: null }]);
});
