import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type JsonObject, sortKeys } from "@toolbay/contract";
import { testData } from "@toolbay/fixtures";
import { has } from "@toolbay/fixtures/vitest";
import { expect, onTestFinished, test } from "vitest";
import { declareTools } from "../src/types/declare-tools.ts";

const fromCli = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const tool = (name: string, inputSchema: JsonObject, description = "") => ({
  name,
  description,
  inputSchema,
});
const object = (properties: JsonObject, rest = {}) => ({ type: "object", properties, ...rest });

/** The compiler's complaints about the file and its use, against the client's own tool types. */
async function compile(text: string, use = ""): Promise<string> {
  await mkdir(fromCli("node_modules/.cache"), { recursive: true });
  const folder = await mkdtemp(fromCli("node_modules/.cache/types-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const paths = { "@toolbay/client": [fromCli("../../packages/client/src/tool-types.ts")] };
  const base = fromCli("../../tsconfig.base.json");
  // As a .ts file it is checked in spite of skipLibCheck.
  const files = {
    "tools.ts": text,
    "use.ts": `import type { ToolArguments as Of } from "@toolbay/client";\n${use}`,
    "tsconfig.json": JSON.stringify({
      extends: base,
      compilerOptions: { paths },
      include: ["*.ts"],
    }),
  };
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  const tsc = fromCli("../../node_modules/typescript/bin/tsc");
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" });
  return stdout + stderr;
}

test("right arguments compile, and wrong ones do not", async () => {
  const node = object({ children: { type: "array", items: { $ref: "#/$defs/node" } } });
  const properties = {
    id: { type: "integer" },
    ids: { type: "array", items: { type: ["integer", "null"] } },
    state: { enum: ["open", "closed"] },
    tree: { $ref: "#/$defs/node" },
    labels: { type: "object", additionalProperties: { type: "string" } },
  };
  const { text, degraded } = declareTools([
    tool("a-b", object(properties, { required: ["id"], $defs: { node } })),
    tool("either", object({ a: {}, b: {} }, { oneOf: [{ required: ["a"] }, { required: ["b"] }] })),
  ]);
  const right = ["{ id: 1n, ids: [1, 2n, null], tree: { children: [{}] }, labels: { a: '' } }"];
  const wrong = [
    "{}",
    "{ id: '' }",
    "{ id: 1, stat: 'open' }",
    "{ id: 1, state: 'x' }",
    "{ id: 1, tree: { children: [1] } }",
    "{ id: 1, labels: { a: 1 } }",
  ];
  const use = [
    ...right.map((value) => `(${value}) satisfies Of<"a-b">;`),
    ...wrong.map((value) => `// @ts-expect-error\n(${value}) satisfies Of<"a-b">;`),
    '({ b: 1 }) satisfies Of<"either">;\n// @ts-expect-error\n({}) satisfies Of<"either">;',
  ];
  expect(degraded).toEqual([]);
  expect(await compile(text, use.join("\n"))).toBe("");
});

test("no text or keyword of a schema becomes code", async () => {
  const code = '*/ "\\\n\u2028}; injected(); {\n/* @ts-expect-error \u202e\u001b';
  const keywords = ["tsType", "title", "description", "id", "$id", "type", "format", "extends"];
  const hostile = Object.fromEntries(keywords.map((keyword) => [keyword, code]));
  const names = [code, "__proto__", "[k: string]", "$ref", "properties", "enum", ...keywords];
  const properties = Object.fromEntries(
    names.map((name) => [name, { ...hostile, type: "string" }]),
  );
  const more = { choice: { enum: [code, "b"], tsEnumNames: [code, code] }, hostile };
  const { text, degraded } = declareTools([
    tool("a", object({ ...properties, ...more }, { title: code, tsType: code }), code),
  ]);
  expect(degraded).toEqual([]);
  expect(text).toMatch(/^[ -~\n]+$/);
  const use = names.map((name) => `"" satisfies Of<"a">[${JSON.stringify(name)}];`);
  expect(await compile(text, use.join("\n"))).toBe("");
});

test("a bad schema loses its own type only, and nothing outside it is opened", async () => {
  const wide = { anyOf: Array.from({ length: 30 }, (_, at) => object({ [`p${at}`]: {} })) };
  const { text, degraded } = declareTools([
    tool("file", object({ a: { $ref: fromCli("package.json") } })),
    tool("good", object({ a: { type: "string" } })),
    tool("loop", { anyOf: [{ $ref: "#" }, { type: "string" }] }),
    tool("missing", { $ref: "#/constructor" }),
    tool("wide", { allOf: [wide, wide, wide, wide] }),
  ]);
  expect(degraded.map(({ name }) => name)).toEqual(["file", "loop", "missing", "wide"]);
  expect(degraded[0]?.reason).toContain("outside");
  expect(await compile(text, '// @ts-expect-error\n({ a: 1 }) satisfies Of<"good">;')).toBe("");
});

test("a file that was committed stays up to date", () => {
  const properties = {
    id: { type: "integer", description: "Which\none" },
    "a-b": { type: "array", items: { const: "x" } },
    map: { additionalProperties: { type: ["integer", "null"] } },
    state: { anyOf: [{ $ref: "#/$defs/state" }, object({ a: {} }), object({ a: {} })] },
  };
  const rest = { required: ["id"], additionalProperties: true, $defs: { state: { enum: [2, 1] } } };
  expect(declareTools([tool("a", object(properties, rest), "Finds")]).text).toContain(`
    /** Finds */
    "a": {
      arguments: {
        "a-b"?: ("x")[]
        /** Which one */
        id: (number | bigint)
        map?: {
          [k: string]: ((number | bigint)) | null
        }
        state?: (a_arguments1 | {
          a?: unknown
        })
        [k: string]: unknown
      }
    }

  }
}

type a_arguments1 = (1 | 2);
`);
});

test("the order of tools, keys and choices does not change a byte", () => {
  const schema = object({ z: { enum: ["b", "a"] }, a: { type: "string" } });
  const reordered = sortKeys(object({ ...schema.properties, z: { enum: ["a", "b"] } }));
  const first = declareTools([tool("a", schema), tool("b", {})]);
  expect(declareTools([tool("b", {}), tool("a", reordered)])).toEqual(first);
});

test.runIf(has("testData"))("real servers' tools compile", async () => {
  const folder = testData("tools") ?? "";
  const tools = [];
  for (const file of (await readdir(folder)).filter((name) => name.endsWith(".json"))) {
    for (const each of JSON.parse(await readFile(join(folder, file), "utf8")).tools) {
      tools.push({ ...each, name: `mcp_${tools.length}`, description: each.description ?? "" });
    }
  }
  const { text, degraded } = declareTools(tools);
  console.log(`${degraded.length} schemas of ${tools.length} tools were left untyped.`, degraded);
  expect(degraded.length / tools.length).toBeLessThanOrEqual(0.005);
  expect(await compile(text)).toBe("");
});
