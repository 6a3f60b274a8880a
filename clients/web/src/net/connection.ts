import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { Refusal_Code, type Refusal } from "@proto/basics";
import { ClientMessageSchema, ServerMessageSchema, type ServerMessage } from "@proto/wire";
import { serverAnswers } from "./health";
import { lookForNewPage } from "./upgrade";

const PROTOCOL_VERSION = 2;
const RETRY_MS = { first: 250, most: 2000 };
// A script cannot see WebSocket pings, so a dead socket is found by asking.
const HEARTBEAT_MS = 10_000;
const PING_TIMEOUT_MS = 8000;

export type ClientRequest = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;
type ServerAnswer = ServerMessage["kind"];
type AnswerOf<Case> = Extract<ServerAnswer, { case: Case }>["value"];

/** The server's refusal of a request. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.text);
  }
}

/** The socket closed before an answer came, so the request may or may not have been heard. */
export class Dropped extends Error {
  constructor() {
    super("The server cannot be reached. Try again in a moment.");
  }
}

interface Listener {
  /** Runs each time that a socket opens, before anything else is sent on it. */
  onOpen?(): Promise<void>;
  onPush?(message: ServerAnswer): void;
}

/** A socket to the server that pairs answers with requests, and reopens by itself. */
export class Connection {
  readonly state = signal<"connecting" | "online" | "offline" | "outdated">("connecting");
  /** Whether this server makes matches only for those who have its host's key. */
  readonly needsHostKey = signal(false);
  /** The key for push subscriptions, once it is known. It is empty if the host has turned notices off. */
  readonly pushKey = signal<Uint8Array | undefined>(undefined);
  /** How long a request may hold up the answer to a ping. Requests are answered in turn. */
  slowestAnswerMs = 0;

  /** Why the server turned the last socket away, if it answered at all. */
  readonly turnedAway = signal<Failure | undefined>(undefined);

  private socket?: WebSocket;
  private readonly waiting = new Map<number, (answer?: ServerAnswer) => void>();
  private readonly closing = new AbortController();
  private lastRequest = 0;
  private framesReceived = 0;
  private retryMs = RETRY_MS.first;
  private retry?: number;
  private probing = false;
  private readonly heartbeat = setInterval(() => this.checkAlive(), HEARTBEAT_MS);

  /** `serverPath` is the path of the server, if that is not the one that sent this page. */
  constructor(
    private readonly listener: Listener = {},
    private readonly serverPath = "",
  ) {
    const until = { signal: this.closing.signal };
    addEventListener("online", () => this.checkAlive(), until);
    addEventListener("offline", () => this.checkAlive(), until);
    document.addEventListener("visibilitychange", () => this.checkAlive(), until);
    this.open();
  }

  /** Asks once, on the socket that is open now. */
  async ask<Case extends ServerAnswer["case"]>(
    request: ClientRequest,
    answer: Case,
    hostKey = "",
  ): Promise<AnswerOf<Case>> {
    const got = await this.send(request, hostKey);
    if (!got) throw new Dropped();
    if (got.case === "refusal") throw new Refused(got.value);
    if (got.case !== answer) throw new Error("The server's answer was not understood.");
    return got.value as AnswerOf<Case>;
  }

  /** Asks until there is an answer, across reconnections. The request must be safe to repeat. */
  async askUntilAnswered<Case extends ServerAnswer["case"]>(request: ClientRequest, answer: Case) {
    for (;;) {
      await this.whenOnline();
      try {
        return await this.ask(request, answer);
      } catch (error) {
        if (!isTransient(error)) throw error;
        await new Promise((wake) => setTimeout(wake, 1000));
      }
    }
  }

  whenOnline(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.state.subscribe((state) => {
        if (state !== "online") return;
        queueMicrotask(() => stop());
        resolve();
      });
    });
  }

  /** Gives up the socket and opens another. */
  restart(): void {
    this.closeSocket();
    if (this.state.value === "outdated") return;
    this.state.value = "offline";
    this.retry = setTimeout(() => void this.reopen(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.most);
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.heartbeat);
    this.closeSocket();
    this.state.value = "offline";
  }

  /** Firefox delays a socket by up to a minute after others have failed, so none is tried in vain. */
  private async reopen(): Promise<void> {
    if (this.probing) return;
    clearTimeout(this.retry);
    this.probing = true;
    const up = await serverAnswers(this.serverPath);
    this.probing = false;
    if (this.closing.signal.aborted) return;
    if (up) this.open();
    else this.restart();
  }

  private open(): void {
    this.closeSocket();
    const address = new URL(`${this.serverPath}ws`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => void this.sayHello(socket);
    socket.onmessage = (frame: MessageEvent<ArrayBuffer>) => this.receive(frame.data);
    socket.onclose = () => this.restart();
    this.socket = socket;
  }

  private async sayHello(socket: WebSocket): Promise<void> {
    try {
      const welcome = await this.ask(
        { case: "hello", value: { version: PROTOCOL_VERSION } },
        "welcome",
      );
      this.needsHostKey.value = welcome.needsHostKey;
      this.pushKey.value = welcome.pushKey;
      void lookForNewPage();
      await this.listener.onOpen?.();
      if (socket !== this.socket) return;
      this.retryMs = RETRY_MS.first;
      this.turnedAway.value = undefined;
      this.state.value = "online";
    } catch (error) {
      this.turnedAway.value = error instanceof Refused ? error.refusal : undefined;
      if (refusedWith(error, Refusal_Code.VERSION)) this.state.value = "outdated";
      if (socket === this.socket) this.restart();
    }
  }

  private send(kind: ClientRequest, hostKey = ""): Promise<ServerAnswer | undefined> {
    if (this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(undefined);
    const request = ++this.lastRequest;
    this.socket.send(
      toBinary(ClientMessageSchema, create(ClientMessageSchema, { request, hostKey, kind })),
    );
    return new Promise((resolve) => this.waiting.set(request, resolve));
  }

  private receive(frame: ArrayBuffer): void {
    this.framesReceived++;
    const { request, kind } = fromBinary(ServerMessageSchema, new Uint8Array(frame));
    if (request === 0) this.listener.onPush?.(kind);
    this.waiting.get(request)?.(kind);
    this.waiting.delete(request);
  }

  private checkAlive(): void {
    const { socket, framesReceived } = this;
    if (!socket) {
      if (this.state.value !== "outdated") void this.reopen();
      return;
    }
    void this.send({ case: "ping", value: {} });
    setTimeout(() => {
      if (socket === this.socket && framesReceived === this.framesReceived) this.restart();
    }, PING_TIMEOUT_MS + this.slowestAnswerMs);
  }

  private closeSocket(): void {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const resolve of this.waiting.values()) resolve();
    this.waiting.clear();
  }
}

export function refusedWith(error: unknown, ...codes: Refusal_Code[]): boolean {
  return error instanceof Refused && codes.includes(error.refusal.code);
}

/** Whether a failed request may succeed if it is sent again a little later. */
function isTransient(error: unknown): boolean {
  return error instanceof Dropped || refusedWith(error, Refusal_Code.NOT_CONFIRMED);
}

/** What to tell the user about a failed request. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refused) return error.refusal;
  return { rule: "", text: error instanceof Error ? error.message : String(error) };
}

export type Failure = Pick<Refusal, "rule" | "text">;
