import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createAddressPolicy, kindOf } from "./address-policy.ts";
import { proxyChooser } from "./choose-proxy.ts";
import { allowedHostSchema } from "./host-patterns.ts";
import { nextHop } from "./next-hop.ts";
import { resolveHost } from "./resolve-host.ts";
import { targetOf } from "./target.ts";

// Nothing here opens a socket: the rules are functions of text.

const options = { seed: 1918, numRuns: 500 };
const octet = fc.nat(255);
const privateIpv4 = fc.oneof(
  fc.tuple(fc.constantFrom(0, 10, 127, 224, 240), octet, octet, octet),
  fc.tuple(fc.constant(172), fc.integer({ min: 16, max: 31 }), octet, octet),
  fc.tuple(fc.constant(100), fc.integer({ min: 64, max: 127 }), octet, octet),
  fc.tuple(fc.constant(192), fc.constant(168), octet, octet),
  fc.tuple(fc.constant(169), fc.constant(254), octet, octet),
);

async function admitted(
  url: string,
  { resolved = [""], hosts = [] as string[], all = false } = {},
) {
  const target = targetOf(new URL(url));
  const addresses = await resolveHost(target.host, async () => resolved);
  const policy = createAddressPolicy({ allowPrivateUrls: all, allowedHosts: hosts });
  return policy.admit(target, addresses);
}

const blocked = {
  code: "address_blocked",
  message: expect.stringMatching(/^(?=.*MCP_ALLOWED_HOSTS)(?=.*MCP_ALLOW_PRIVATE_URLS)/),
};

test("a private IPv4 address is refused in every form, as a literal or from DNS", async () => {
  await fc.assert(
    fc.property(privateIpv4, async (octets) => {
      const dotted = octets.join(".");
      const hex = Buffer.from(octets).toString("hex");
      const groups = `${hex.slice(0, 4)}:${hex.slice(4)}`;
      const ipv6 = [
        ...["::", "::ffff:", "::ffff:0:", "64:ff9b::", "64:ff9b:1::", "2001::"].map(
          (p) => p + groups,
        ),
        `::ffff:${dotted}`,
        `2002:${groups}::1`,
      ];
      const octal = octets.map((part) => `0${part.toString(8)}`).join(".");
      const literals = [dotted, `${dotted}.`, octal, `0x${hex}`, Number(`0x${hex}`)];
      for (const host of [...literals, ...ipv6.map((address) => `[${address}]`)]) {
        await expect(admitted(`http://${host}/`)).rejects.toMatchObject(blocked);
      }
      await expect(
        admitted("http://a.test", { resolved: [dotted, ...ipv6] }),
      ).rejects.toMatchObject(blocked);
    }),
    { ...options, numRuns: 150 },
  );
});

test.each(["::", "::1", "fe80::1%eth0", "fc00::1", "fec0::1", "ff02::1", "2001:db8::1", "4000::1"])(
  "%s is private",
  (address) => expect(kindOf(address)).toBe("private"),
);

test.each(["8.8.8.8", "172.32.0.1", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"])(
  "%s is public",
  (address) => expect(kindOf(address)).toBe("public"),
);

test("of mixed answers, only the public address is admitted", async () => {
  const resolved = ["10.0.0.1", "8.8.8.8", "nonsense"];
  expect(await admitted("http://a.test", { resolved })).toEqual(["8.8.8.8"]);
});

test.each([
  ["A.test", true],
  ["a.test:443", true],
  ["10.1.2.3", true],
  ["10.0.0.0/8", true],
  ["a.test:80", false],
  ["test", false],
  ["10.2.0.0/16", false],
  ["fc00::/7", false],
])("the entry %s allows https://a.test at 10.1.2.3: %s", async (entry, allowed) => {
  const attempt = admitted("https://a.test./", { resolved: ["10.1.2.3"], hosts: [entry] });
  expect(await attempt.then(Boolean, () => false)).toBe(allowed);
});

test("allowing private addresses does not allow cloud metadata", async () => {
  expect(await admitted("http://10.0.0.1", { all: true })).toEqual(["10.0.0.1"]);
  for (const host of ["169.254.169.254", "[64:ff9b::a9fe:a9fe]", "[fd00:ec2::254]"]) {
    await expect(admitted(`http://${host}`, { all: true })).rejects.toMatchObject(blocked);
  }
});

test("an entry is a host, a host and port, or a range", () => {
  const valid = ["a.test", "a_b:8080", "::1", "[::1]:80", "fd00::/8", "bücher.test"];
  const invalid = [
    "",
    "*",
    ".a.test",
    "http://a.test",
    "a.test/mcp",
    "a:99999",
    "10/8",
    "10.0.0.0/33",
    "u@a",
  ];
  expect(
    [...valid, ...invalid].filter((entry) => allowedHostSchema.safeParse(entry).success),
  ).toEqual(valid);
});

test("the proxy follows the scheme and NO_PROXY", () => {
  const choose = proxyChooser({
    http: "plain:1",
    https: "http://secure:2",
    noProxy: ".a.test, b.test:81,10.0.0.0/8,<local>",
  });
  const hostFor = (url: string) => choose(targetOf(new URL(url)))?.host;
  expect(["http://xa.test", "https://b.test"].map(hostFor)).toEqual(["plain", "secure"]);
  for (const url of ["http://a.test", "http://x.a.test", "http://b.test:81", "http://10.1.1.1"]) {
    expect(hostFor(url)).toBeUndefined();
  }
  expect(() => proxyChooser({ https: "socks5://u:secret@p" })).toThrow(
    /^HTTPS_PROXY must be [^@]*$/,
  );
});

test.each(["http://a.test/", "file:///a", "https://u:p@a.test/"])(
  "a redirect to %s is refused",
  (to) => {
    const hop = { url: new URL("https://a.test"), method: "GET", headers: [], body: null };
    expect(() => nextHop(hop, 302, to)).toThrow(expect.objectContaining({ code: "redirected" }));
  },
);
