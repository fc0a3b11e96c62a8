import { z } from "zod";
import { lenient } from "./lenient.ts";
import { readScopes } from "./scopes.ts";

const address = z
  .url({ protocol: /^https?$/ })
  .max(2048)
  .regex(/^[!-~]+$/);

const words = lenient(z.array(z.string().max(100)).max(100));

const scopes = z.unknown().optional().transform(readScopes);

// RFC 9728, section 2.
export const resourceMetadataSchema = z
  .object({
    resource: z.string().max(2048).nullish(),
    authorization_servers: z.array(address).nullish(),
    scopes_supported: scopes,
  })
  .refine((metadata) => metadata.resource || metadata.authorization_servers);

export type ResourceMetadata = z.infer<typeof resourceMetadataSchema>;

// RFC 8414, section 2. OpenID discovery uses the same names.
export const serverMetadataSchema = z.object({
  issuer: address,
  authorization_endpoint: address,
  token_endpoint: address,
  registration_endpoint: lenient(address),
  revocation_endpoint: lenient(address),
  scopes_supported: scopes,
  code_challenge_methods_supported: words,
  token_endpoint_auth_methods_supported: words,
  authorization_response_iss_parameter_supported: lenient(z.boolean()),
  client_id_metadata_document_supported: lenient(z.boolean()),
});

export type ServerMetadata = z.infer<typeof serverMetadataSchema>;
