import { randomUUID } from "node:crypto";
import type {
  Transport,
  TransportSendOptions,
} from "@modelcontextprotocol/sdk/shared/transport.js";
import { type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";
import { isJsonObject, type JsonObject, stringifyJson } from "@toolbay/contract";
import { InFlight } from "@toolbay/core";
import type { Exchange } from "../exchange.ts";
import type { Message, RequestId } from "../read-messages.ts";

type OwnId = number | string;

interface OpenRequest {
  /** As the client gave it. */
  id: RequestId;
  exchange: Exchange;
  onCancel(): void;
}

/**
 * Joins the SDK's `Server` to Node's own responses. Ids are translated both ways: the SDK cannot
 * read a large id, and on two replicas it would give two requests the same id.
 */
export class SessionTransport implements Transport {
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  readonly #open = new InFlight<OpenRequest>();
  readonly #prefix = `${randomUUID()}:`;
  readonly #onBusy: (isBusy: boolean) => void;

  constructor(onBusy: (isBusy: boolean) => void) {
    this.#onBusy = onBusy;
  }

  async start(): Promise<void> {}

  async close(): Promise<void> {
    for (const [ownId] of this.#open.entries()) this.#cancel(ownId);
    this.onclose?.();
  }

  /** Keeps a request until it is answered or cancelled. Returns the id that it has here. */
  open(exchange: Exchange, id: RequestId, onCancel: () => void): number {
    const ownId = this.#open.add({ id, exchange, onCancel });
    if (this.#open.size === 1) this.#onBusy(true);
    // No stream can be resumed, and some clients cancel in no other way.
    exchange.reply.response.on("close", () => this.#cancel(ownId));
    if (exchange.reply.response.destroyed) this.#cancel(ownId);
    return ownId;
  }

  /** Has the SDK answer a request. */
  request(exchange: Exchange, id: RequestId, method: string, params: JsonObject = {}): void {
    // The SDK drops a request whose `_meta` it cannot read, and never answers it.
    const { _meta, task, ...rest } = params;
    const ownId = this.open(exchange, id, () => {});
    this.onmessage?.({ jsonrpc: "2.0", id: ownId, method, params: rest });
  }

  /** Sends a request's client a notification or a question, while the request is open. */
  tell(ownId: OwnId, message: object): void {
    this.#open.get(ownId)?.exchange.reply.send(message);
  }

  /** A cancelled request gets no answer. */
  answer(ownId: OwnId, answer: object): void {
    const open = this.#take(ownId);
    open?.exchange.reply.answer(stringifyJson({ jsonrpc: "2.0", ...answer, id: open.id }));
  }

  /** Takes a cancellation or an answer. False if what it refers to is not open here. */
  deliver({ id, method, params, result, error }: Message): boolean {
    if (method === "notifications/cancelled") {
      const found = this.#open.entries().find(([, open]) => open.id === params?.requestId);
      if (found) this.#cancel(found[0]);
      return found !== undefined;
    }
    if (typeof id !== "string" || !id.startsWith(this.#prefix)) return false;
    const envelope = { jsonrpc: "2.0", id: Number(id.slice(this.#prefix.length)) };
    const answer = isJsonObject(result) ? { result } : { error };
    const parsed = JSONRPCMessageSchema.safeParse({ ...envelope, ...answer });
    if (parsed.success) this.onmessage?.(parsed.data);
    return true;
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    const ownId = "method" in message ? options?.relatedRequestId : message.id;
    if (ownId === undefined) return;
    if ("method" in message) this.tell(ownId, this.#withOwnIds(message));
    else this.answer(ownId, message);
  }

  #withOwnIds(message: Extract<JSONRPCMessage, { method: string }>): object {
    if ("id" in message) return { ...message, id: `${this.#prefix}${message.id}` };
    if (message.method !== "notifications/cancelled") return message;
    return { ...message, params: { requestId: `${this.#prefix}${message.params?.requestId}` } };
  }

  #take(ownId: OwnId): OpenRequest | undefined {
    const open = this.#open.take(ownId);
    if (open && this.#open.size === 0) this.#onBusy(false);
    return open;
  }

  #cancel(ownId: OwnId): void {
    const open = this.#take(ownId);
    if (!open) return;
    open.onCancel();
    open.exchange.reply.skipAnswer();
  }
}
