import { dumpStorage, type UpstreamRequest } from "@toolbay/fixtures";
import { databases } from "@toolbay/fixtures/vitest";
import { expect, onTestFinished, test } from "vitest";
import { startToolbay } from "../harness/index.ts";
import { consent, installProvider, startProvider } from "./oauth-bench.ts";

const CLIENT_SECRET = "saved+client/secret-0123456789";

/** A careless provider, which puts the whole request into its refusal. */
const quoteBack = ({ text, headers }: UpstreamRequest) => ({
  status: 400,
  body: { error: "unusual", error_description: `${headers.authorization} ${text}` },
});

test.each(databases())("no reply, log or row holds a secret on $name", async (database) => {
  const toolbay = await startToolbay({ database, env: { LOG_LEVEL: "debug" } });
  onTestFinished(() => toolbay.close());
  const { admin } = toolbay;
  const replies: unknown[] = [];
  async function hear<T>(request: Promise<T>): Promise<T | undefined> {
    const reply = await request.catch((error) => void replies.push(error.message, error.data));
    replies.push(reply);
    return reply;
  }

  const secrets = [CLIENT_SECRET];
  for (const source of ["dynamic", "workspace"]) {
    const provider = await startProvider({
      registeredMethod: "client_secret_basic",
      clients: [{ id: "saved", secret: CLIENT_SECRET, method: "client_secret_post" }],
    });
    const { pluginId, ...installed } = await installProvider(toolbay, provider);
    async function connect(client = admin) {
      const { query, back, code } = await consent(client, pluginId);
      replies.push(String(query), back.href);
      await hear(client.oauth.complete.mutate({ code }));
    }
    if (source === "workspace") await hear(installed.saveClient("saved", CLIENT_SECRET));
    expect(await hear(installed.discover())).toMatchObject({ oauthClientSource: source });

    provider.fail("token", (request, proceed) => proceed() && quoteBack(request));
    await connect();
    await connect();
    provider.expireTokens();
    expect(await hear(installed.call())).toMatchObject({ status: "completed" });
    provider.expireTokens();
    provider.fail("token", quoteBack);
    expect(await hear(installed.call())).toMatchObject({ status: "failed" });

    const leaver = toolbay.asUser("leaver");
    await connect(leaver);
    provider.fail("revoke", quoteBack, 2);
    await hear(leaver.oauth.disconnect.mutate({ pluginId }));
    // This flow stays in the database, with its code.
    await consent(admin, pluginId);

    await hear(admin.plugins.test.mutate({ id: pluginId }));
    await hear(installed.state());
    const basic = provider
      .requestsTo("token")
      .flatMap(({ headers }) => headers.authorization ?? []);
    secrets.push(...provider.secrets, ...basic.map((value) => value.replace("Basic ", "")));
  }
  await hear(admin.plugins.list.query());
  await hear(admin.tools.list.query());
  await hear(admin.calls.list.query({}));

  const { DATA_DIR = "", DATABASE_URL } = toolbay.env;
  const places = {
    replies: Buffer.from(JSON.stringify(replies)),
    logs: Buffer.from(toolbay.logs.join("")),
    storage: await dumpStorage({ dataDir: DATA_DIR, databaseUrl: DATABASE_URL }),
  };
  // Each place holds what it should, so the search below looks in the right ones.
  expect(places.replies.includes("refresh_token=…")).toBe(true);
  expect(places.logs.includes("token=…")).toBe(true);
  expect(places.storage.includes("client_secret_basic")).toBe(true);

  const forms = [...new Set(secrets.flatMap((secret) => [secret, encodeURIComponent(secret)]))];
  // One pass, since the embedded database's files are large.
  const anySecret = new RegExp(forms.map((form) => RegExp.escape(form)).join("|"));
  for (const [name, content] of Object.entries(places)) {
    expect(anySecret.exec(content.toString("latin1"))?.[0], name).toBeUndefined();
  }
});
