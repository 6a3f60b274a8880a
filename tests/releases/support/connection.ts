import { EventEmitter, once } from "node:events";
import type { ClientMessageJson, ServerMessageJson } from "@released/wire";
import { WebSocket } from "ws";
import { Knowledge } from "./knowledge";
import { requestKind, type Messages } from "./messages";

export const socketAt = (url: string) => new WebSocket(`${url.replace("http", "ws")}/ws`);

/** A client's socket, which has one request out at a time. */
export class Connection {
  /** Takes in every update that arrives. */
  known = new Knowledge();
  private readonly answers = new Map<number, ServerMessageJson>();
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private lastRequest = 0;
  private failure?: string;

  private constructor(
    private readonly socket: WebSocket,
    readonly messages: Messages,
  ) {
    socket.on("message", (frame: Buffer) => this.receive(messages.decodeAnswer(frame)));
    socket.on("error", (error) => this.fail(error.message));
    socket.on("close", (code, reason) => this.fail(`Closed with ${code}: ${String(reason)}`));
  }

  static async open(url: string, messages: Messages): Promise<Connection> {
    const socket = socketAt(url);
    await once(socket, "open");
    return new Connection(socket, messages);
  }

  static async greeted(url: string, messages: Messages): Promise<Connection> {
    const connection = await Connection.open(url, messages);
    await connection.ask({ hello: { version: messages.protocol } }, "welcome");
    return connection;
  }

  /** Sends the bytes as they are, and returns the answer, which may be a refusal. */
  async send(frame: Uint8Array): Promise<ServerMessageJson> {
    const { request = 0 } = this.messages.decodeRequest(frame);
    this.answers.delete(request);
    this.socket.send(frame);
    return this.until(() => this.answers.get(request));
  }

  /** Any answer but one of the kind `wanted` is an error. */
  async ask<Kind extends keyof ServerMessageJson>(message: ClientMessageJson, wanted: Kind) {
    const request = ++this.lastRequest;
    const answer = await this.send(this.messages.encodeRequest({ ...message, request }));
    const value = answer[wanted];
    if (value !== undefined) return value;
    throw new Error(`${requestKind(message)} was answered with ${JSON.stringify(answer)}`);
  }

  async waitForUpdate(seq = 0): Promise<void> {
    await this.until(() => this.known.seq >= seq);
  }

  close(): void {
    this.socket.close();
  }

  /** Sends a frame, and hangs up before it can be answered. */
  async sendAndClose(frame: Uint8Array): Promise<void> {
    this.socket.send(frame);
    this.close();
    await once(this.socket, "close");
  }

  private async until<Value>(get: () => Value | false | undefined): Promise<Value> {
    for (;;) {
      const value = get();
      if (value) return value;
      if (this.failure) throw new Error(this.failure);
      await once(this.changes, "change");
    }
  }

  private receive(message: ServerMessageJson): void {
    const { request, update, joined } = message;
    if (request) this.answers.set(request, message);
    if (joined) this.known.join(joined);
    if (update && update.seq !== this.known.seq + 1) {
      this.fail(`Update ${update.seq ?? 0} came after update ${this.known.seq}.`);
    } else if (update) {
      this.known.apply(update);
    }
    this.changes.emit("change");
  }

  private fail(reason: string): void {
    this.failure ??= reason;
    this.changes.emit("change");
  }
}
