// What a release's own clients sent is sent again, byte for byte, and gets the same kinds of answer.
import { expect } from "@playwright/test";
import type { JoinJson } from "@released/wire";
import { Connection } from "./support/connection";
import { test } from "./support/fixtures";
import { expectAsReleased } from "./support/history";
import { matchesListed } from "./support/messages";
import { bytesOf, frozenReleases } from "./support/release";

for (const { name: release, store, messages, conversations } of frozenReleases()) {
  for (const { name, exchanges, notices } of conversations) {
    test(`${release}, ${name}`, async ({ server }) => {
      const webhook = notices && (await server.allowNotices());
      await server.start(store);
      const connections: Connection[] = [];
      const seats = new Map<Connection, JoinJson>();
      for (const exchange of exchanges) {
        const connection = (connections[exchange.connection] ??= await Connection.open(
          server.url,
          messages,
        ));
        const frame = bytesOf(exchange.frame);
        const answer = await connection.send(frame);
        await expectAsReleased(answer, exchange, connection, seats.get(connection));
        if (exchange.listed) expect(matchesListed(answer)).toEqual(exchange.listed);
        if (answer.joined) seats.set(connection, messages.decodeRequest(frame).join ?? {});
      }
      if (notices)
        await expect.poll(() => webhook?.notices).toEqual(expect.arrayContaining(notices));
    });
  }
}
