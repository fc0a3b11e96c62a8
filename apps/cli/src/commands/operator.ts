import { type CreatedLink, emailSchema, label, type Role, ToolbayError } from "@toolbay/contract";
import { type Operator, withOperator } from "@toolbay/server";
import { type ConfigFlags, serverConfig } from "../server-config.ts";
import { table } from "../terminal/table.ts";

type Options = ConfigFlags & { workspace?: string };

async function run(options: Options, work: (operator: Operator) => Promise<string>) {
  console.log(await withOperator(serverConfig(options), work));
}

function parse(schema: typeof emailSchema | ReturnType<typeof label>, value: string): string {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  throw new ToolbayError("invalid_input", `${JSON.stringify(value)}: ${error.issues[0]?.message}.`);
}

const linkText = (purpose: string, { url, expiresAt }: CreatedLink) =>
  `${purpose} It works once, until ${expiresAt}:\n${url}`;

export const listWorkspaces = (options: Options) =>
  run(options, async (operator) => {
    const workspaces = await operator.listWorkspaces();
    const rows = workspaces.map((each) => [each.id, each.name, each.members, each.signInUrl]);
    return table(["id", "name", "members", "sign-in"], rows);
  });

export function createWorkspace(name: string, options: Options & { admin: string }) {
  const email = parse(emailSchema, options.admin);
  const workspaceName = parse(label(), name);
  return run(options, async (operator) => {
    const { id, invitation } = await operator.createWorkspace(workspaceName, email);
    return `Created workspace ${id}.\n${linkText(`This link makes ${email} its admin.`, invitation)}`;
  });
}

export const listMembers = (options: Options) =>
  run(options, async (operator) => {
    const { members, invitations } = await operator.listMembers(options.workspace);
    return table(
      ["email", "role", "name"],
      [
        ...members.map(({ email, role, name }) => [email, role, name]),
        ...invitations.map(({ email, role }) => [email, role, "(invited)"]),
      ],
    );
  });

export function invite(address: string, options: Options & { role: Role }) {
  const input = { email: parse(emailSchema, address), role: options.role };
  return run(options, async (operator) =>
    linkText(
      `This link invites ${input.email} as ${input.role}.`,
      await operator.invite(input, options.workspace),
    ),
  );
}

export function resetPassword(address: string, options: Options) {
  const email = parse(emailSchema, address);
  return run(options, async (operator) =>
    linkText(
      `This link sets a new password for ${email}.`,
      await operator.resetPassword(email, options.workspace),
    ),
  );
}

export function setRole(address: string, role: Role, options: Options) {
  const email = parse(emailSchema, address);
  return run(options, async (operator) => {
    await operator.setRole(email, role, options.workspace);
    return `${email} now has the role ${role}.`;
  });
}
