import { z } from "zod";
import { label, presetTypeSchema, text } from "./fields.ts";
import { oauthSettingsSchema, scopeSchema } from "./oauth-settings.ts";
import { type WriteScope, writeScopeSchema } from "./permissions.ts";
import {
  type AuthType,
  authTypeSchema,
  headerNameSchema,
  headerValueSchema,
  serverUrlSchema,
} from "./plugins.ts";

const sentence = text(500).min(1);
const docsUrl = z.url({ protocol: /^https$/ });
const queryName = z.string().regex(/^[\w.-]{1,64}$/);

const headerFieldSchema = z.strictObject({
  name: headerNameSchema,
  label: label(),
  type: z.enum(["password", "text"]).default("password"),
  required: z.boolean().default(true),
  /** Put before the value, such as `Bearer `, so that people paste the bare key. */
  prefix: z
    .string()
    .regex(/^[ -~]{0,64}$/)
    .default(""),
  help: sentence.optional(),
});
export type HeaderField = z.infer<typeof headerFieldSchema>;

const presetOAuthSchema = z.strictObject({
  /** `dcr`: Toolbay gets a client by itself. `manual`: only a pre-registered app works. */
  clientMode: z.enum(["dcr", "manual"]),
  /** The endings keep a preset from naming any other secret of the deployment. */
  clientEnvVars: z
    .strictObject({
      clientId: z.string().regex(/^[A-Z][A-Z0-9_]*_CLIENT_ID$/),
      clientSecret: z.string().regex(/^[A-Z][A-Z0-9_]*_CLIENT_SECRET$/),
    })
    .optional(),
  /** Who must approve Toolbay's callback first: the vendor, or an admin of the customer's account. */
  approvedBy: z.enum(["vendor", "account_admin"]).optional(),
  /** The server's URL under OAuth, where that differs. */
  url: serverUrlSchema.optional(),
  helperText: sentence.optional(),
  docsUrl: docsUrl.optional(),
  /** A write scope without a list gets the scopes that the server asks for. */
  scopes: z.partialRecord(writeScopeSchema, z.array(scopeSchema)).optional(),
  ...oauthSettingsSchema.pick({
    extraParameters: true,
    issuer: true,
    assumeS256: true,
    tokenAuthMethod: true,
  }).shape,
});

const presetFields = z.strictObject({
  /** Stored with each plugin, so it never changes. */
  type: presetTypeSchema,
  label: label(),
  description: sentence,
  category: label(40).default("Other"),
  /** Without one, the label's first letter is drawn. */
  icon: z
    .string()
    .regex(/^(logos|simple-icons):[a-z0-9-]+$/)
    .optional(),
  /** `null`: the admin enters it. */
  url: serverUrlSchema.nullable(),
  urlEditable: z.boolean().default(false),
  /** The choice of URLs, the first of which is `url`. */
  regions: z.array(z.strictObject({ label: label(), url: serverUrlSchema })).default([]),
  /** Query parameters that an admin may add, even to a fixed URL. Their values are not secret. */
  queryFields: z
    .array(z.strictObject({ name: queryName, label: label(), help: sentence.optional() }))
    .default([]),
  authType: authTypeSchema,
  authOptions: z.array(authTypeSchema).min(1),
  /** What an API key consists of. */
  headerFields: z.array(headerFieldSchema).default([]),
  /** Carries the write scope. It is left out under a scope that has no value. */
  scopeHeader: z
    .strictObject({
      name: headerNameSchema,
      values: z.partialRecord(writeScopeSchema, headerValueSchema),
    })
    .optional(),
  /** Added to the URL under the write scope `read`. */
  readOnlyQuery: z.strictObject({ name: queryName, value: z.string().min(1) }).optional(),
  /** Takes the place of `url` under the write scope `read`. */
  readOnlyUrl: serverUrlSchema.optional(),
  /** The auth types under which the provider is known to refuse writes at the scope `read`. */
  enforcesReadOnly: z.array(authTypeSchema).default([]),
  oauth: presetOAuthSchema.optional(),
  docsUrl: docsUrl.optional(),
  /** What to know before installing. */
  caveat: sentence.optional(),
});
export type Preset = z.infer<typeof presetFields>;

function contradictions(preset: Preset): string[] {
  const { url, authOptions, oauth } = preset;
  const hasSwitch = preset.scopeHeader?.values.read || preset.readOnlyQuery || preset.readOnlyUrl;
  const canBind = (auth: AuthType) =>
    authOptions.includes(auth) && (hasSwitch || (auth === "oauth" && oauth?.scopes?.read));
  const sharesOrigin = (other: string | undefined) =>
    other === undefined || (url !== null && new URL(other).origin === new URL(url).origin);
  const tiers = writeScopeSchema.options.flatMap((scope) => {
    const scopes = oauth?.scopes?.[scope];
    return scopes ? [scopes] : [];
  });

  const rules = {
    "authOptions must include authType": authOptions.includes(preset.authType),
    "A preset without a url must be urlEditable": url !== null || preset.urlEditable,
    "The first region must have the preset's url": (preset.regions[0]?.url ?? url) === url,
    "readOnlyUrl and oauth.url must be on the origin of url":
      sharesOrigin(preset.readOnlyUrl) && sharesOrigin(oauth?.url),
    "readOnlyUrl cannot be combined with regions or oauth.url":
      !preset.readOnlyUrl || (preset.regions.length === 0 && !oauth?.url),
    "clientEnvVars needs a url to be bound to": !oauth?.clientEnvVars || url !== null,
    "enforcesReadOnly needs a read-only switch for each of its auth types":
      preset.enforcesReadOnly.every(canBind),
    "Each write scope must have the OAuth scopes of the one below it": tiers.every(
      (scopes, index) => (tiers[index - 1] ?? []).every((scope) => scopes.includes(scope)),
    ),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : rule));
}

/** A preset file. */
export const presetSchema = presetFields.superRefine((preset, context) => {
  for (const message of contradictions(preset)) context.addIssue({ code: "custom", message });
});
export type PresetFile = z.input<typeof presetSchema>;

const listedPresetSchema = presetFields.extend({
  /** A path on Toolbay's own origin. */
  iconUrl: z.string(),
  /** The deployment has an OAuth client for this provider, so no app needs to be saved. */
  hasEnvironmentClient: z.boolean(),
});
export type ListedPreset = z.infer<typeof listedPresetSchema>;

export const presetListSchema = z.object({
  presets: z.array(listedPresetSchema),
  /** The redirect URI for an app that is registered at a provider. */
  callbackUrl: z.string(),
});

export const presetIconPath = (type: string) => `/api/mcp/presets/${type}/icon.svg`;

/** Where the provider would not hold to it, `read` would hide every tool that has no hints. */
export function defaultWriteScope(preset: Preset | undefined, authType: AuthType): WriteScope {
  return preset?.enforcesReadOnly.includes(authType) ? "read" : "write_safe";
}
