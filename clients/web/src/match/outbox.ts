import { create, toJson, type JsonValue } from "@bufbuild/protobuf";
import { ClientMessageSchema, type Accepted, type ClientMessage } from "@proto/wire";
import { keepForReload, keptBeforeReload, messageFromJson } from "../browser/reload-state";
import type { ClientRequest, Connection } from "../net/connection";

/** A request that the page before the reload had no answer to, and the answer that it now gets. */
export interface ResentRequest {
  request: ClientMessage["kind"];
  answer: Promise<Accepted>;
}

/**
 * A seat's orders, acts and chat that the server has yet to answer. Each is sent until it has an
 * answer, even across a reload. Its id stays the same, so the server applies it once.
 */
export class Outbox {
  readonly close: () => void;
  private readonly unanswered = new Set<ClientMessage>();
  private readonly resent: ResentRequest[];

  constructor(
    private readonly server: Connection,
    seat: string,
  ) {
    const name = `outbox/${seat}`;
    this.resent = ((keptBeforeReload(name) ?? []) as JsonValue[]).map((json) => {
      const request = messageFromJson(ClientMessageSchema, json).kind;
      const answer = this.send(request);
      // A refusal is shown by whichever control takes the request over, perhaps much later.
      answer.catch(() => undefined);
      return { request, answer };
    });
    this.close = keepForReload(name, () =>
      [...this.unanswered].map((message) => toJson(ClientMessageSchema, message)),
    );
  }

  async send(kind: ClientRequest): Promise<Accepted> {
    const message = create(ClientMessageSchema, { kind });
    this.unanswered.add(message);
    try {
      return await this.server.askUntilAnswered(message.kind, "accepted");
    } finally {
      this.unanswered.delete(message);
    }
  }

  /** After a restore, the number of the update that a request had seen may be another update's. */
  makeStale(): void {
    for (const { kind } of this.unanswered) {
      if (kind.case === "giveOrder" || kind.case === "doAct") kind.value.seenSeq = 0;
    }
  }

  /** Hands a resent request to the control that would have shown its outcome, once only. */
  takeResent(wanted: (request: ClientMessage["kind"]) => boolean): ResentRequest | undefined {
    const index = this.resent.findIndex(({ request }) => wanted(request));
    return index < 0 ? undefined : this.resent.splice(index, 1)[0];
  }
}
