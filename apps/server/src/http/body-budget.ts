import { ByteBudget, type Core, SMALL_MESSAGE_BYTES } from "@toolbay/core";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { readCredentials, type SessionCookie } from "./credentials.ts";
import { BODY_LIMIT } from "./request-body.ts";

/** Makes large request bodies wait for memory, which each keeps until it is answered. */
export function addBodyBudget(
  app: FastifyInstance,
  { core, cookie }: { core: Core; cookie: SessionCookie },
): void {
  const budget = new ByteBudget();

  /** All who have no valid credential share one share. The route then refuses them. */
  async function ownerOf(request: FastifyRequest): Promise<string> {
    try {
      return (await core.identity.authenticator.verify(readCredentials(request, cookie))).userId;
    } catch {
      return "anonymous";
    }
  }

  async function admit(request: FastifyRequest, reply: FastifyReply, declared: number) {
    const hold = budget.hold(await ownerOf(request));
    if (reply.raw.destroyed) return;
    reply.raw.once("close", () => hold.release());
    if (declared > 0) {
      await hold.takeInTurn(declared);
      return;
    }
    // Paused, so that nothing flows before Fastify's parser listens too.
    const body = request.raw.pause();
    body.on("data", (chunk: Buffer) => {
      if (reply.sent || reply.raw.destroyed) return;
      if (!hold.take(chunk.length, () => body.resume())) body.pause();
    });
  }

  app.addHook("preParsing", (request, reply, _payload, done) => {
    const declared = Number(request.headers["content-length"] ?? 0);
    const isLarge = declared > SMALL_MESSAGE_BYTES && declared <= BODY_LIMIT;
    if (!isLarge && request.headers["transfer-encoding"] === undefined) done();
    else admit(request, reply, declared).then(() => done(), done);
  });
}
