import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import type { ClientMessageJson, JoinJson, ServerMessageJson } from "@released/wire";
import { WebSocketServer, type WebSocket } from "ws";
import { socketAt } from "../../support/connection";
import { Knowledge } from "../../support/knowledge";
import type { Messages } from "../../support/messages";

/** One frame from a client. */
export interface Sent {
  socket: ProxiedSocket;
  /** In base64. */
  frame: string;
  message: ClientMessageJson;
  /** The proxy kept the frame from the server. */
  held: boolean;
  answer?: ServerMessageJson;
}

export class ProxiedSocket {
  readonly sent: Sent[] = [];
  readonly known = new Knowledge();

  constructor(readonly client: WebSocket) {}

  get isOpen(): boolean {
    return this.client.readyState === this.client.OPEN;
  }

  /** The seat that the server has let this socket join. */
  get seat(): JoinJson | undefined {
    return this.sent.find(({ answer }) => answer?.joined)?.message.join;
  }

  get held(): Sent | undefined {
    return this.sent.find(({ held }) => held);
  }
}

/** Stands between clients and a server on loopback, and records the frames that pass. */
export class RecordingProxy {
  url = "";
  serverUrl = "";
  sockets: ProxiedSocket[] = [];
  /** In the order of their answers. */
  answered: Sent[] = [];
  /** Picks the frames to keep from the server, given what their sender has been told. */
  holds: (message: ClientMessageJson, known: Knowledge) => boolean = () => false;

  private readonly listener = createServer((request, response) => {
    const onward = forward(this.serverUrl + (request.url ?? "/"), (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    onward.on("error", () => response.destroy()).end();
  });

  constructor(private readonly messages: Messages) {
    new WebSocketServer({ server: this.listener }).on("connection", (client) => this.relay(client));
  }

  async listen(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Drops every socket, and forgets what was recorded. */
  reset(): void {
    for (const { client } of this.sockets) client.terminate();
    this.sockets = [];
    this.answered = [];
  }

  close(): void {
    this.reset();
    this.listener.close().closeAllConnections();
  }

  private relay(client: WebSocket): void {
    const socket = new ProxiedSocket(client);
    this.sockets.push(socket);
    const server = socketAt(this.serverUrl);
    client.pause();
    server.on("open", () => client.resume());
    for (const event of ["close", "error"]) {
      client.on(event, () => server.terminate());
      server.on(event, () => client.terminate());
    }

    client.on("message", (frame: Buffer) => {
      const message = this.messages.decodeRequest(frame);
      const held = this.holds(message, socket.known);
      socket.sent.push({ socket, frame: frame.toString("base64"), message, held });
      if (!held) server.send(frame);
    });
    server.on("message", (frame: Buffer) => {
      const answer = this.messages.decodeAnswer(frame);
      if (answer.joined) socket.known.join(answer.joined);
      if (answer.update) socket.known.apply(answer.update);
      const sent = socket.sent.find(({ message }) => message.request === answer.request);
      if (sent) this.answered.push(Object.assign(sent, { answer }));
      client.send(frame);
    });
  }
}
