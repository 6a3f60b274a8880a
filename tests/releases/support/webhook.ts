import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect } from "@playwright/test";
import type { NotificationJson } from "@released/notification";

/** Frozen stores and frames hold this port, so it can never change. No system hands it out unasked. */
const PORT = 24_683;

/** Stands in, on loopback, for the service that takes a seat's notices. */
export class Webhook {
  static readonly url = `http://127.0.0.1:${PORT}`;
  /** The path, kind, match and role of each notice that has come: "/red turn 7kq2m9xw4hce red". */
  readonly notices: string[] = [];
  private readonly listener = createServer((request, response) => {
    void json(request).then((body) => {
      const { kind, match, role } = body as NotificationJson;
      this.notices.push([request.url, kind, match, role].join(" "));
      response.end();
    });
  });

  /** Waits for any other test to be done with the port. */
  static async listen(): Promise<Webhook> {
    const webhook = new Webhook();
    await expect(() => once(webhook.listener.listen(PORT, "127.0.0.1"), "listening")).toPass();
    return webhook;
  }

  close(): void {
    this.listener.close().closeAllConnections();
  }
}
