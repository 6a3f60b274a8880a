// Each match that a release left in its store is resumed by that release's frames, and finished.
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Connection } from "./support/connection";
import { test } from "./support/fixtures";
import { readUnchangedHistory } from "./support/history";
import { playToTheEnd } from "./support/playing";
import { bytesOf, frozenReleases, secretOf } from "./support/release";
import { Resumption } from "./support/resuming";
import { garrison } from "./support/server";

for (const { name: release, store, messages, matches } of frozenReleases()) {
  for (const match of matches) {
    test(`${release}, ${match.name}`, async ({ server }) => {
      const link = match.roles.find(({ role }) => role === "ROLE_SPECTATOR")?.link ?? "";
      const { origin, hash } = new URL(link);
      // The answer to a reseat holds a link, which must come out as it first did.
      await server.start(store, ["--public-url", origin]);

      let lastHash: string | undefined;
      if (!match.status.outcome) {
        const connections = await new Resumption(server.url, messages, match).seatEveryone();
        const { status, latest } = await playToTheEnd(connections, match.id);
        expect(["CAUSE_LAST_TURN", "CAUSE_NOTHING_LEFT"]).toContain(status.outcome?.cause);
        lastHash = latest.lastHash;
      }

      // The history of a role with no key can be read only now that the match is over.
      const reader = await Connection.greeted(server.url, messages);
      for (const frozen of match.roles.filter(({ seat }) => !seat)) {
        const seat = { match: match.id, role: frozen.role, key: secretOf(link) };
        const updates = await readUnchangedHistory(reader, seat, frozen);
        lastHash ??= updates.at(-1)?.lastHash;
      }

      if (!lastHash) throw new Error("The last update has no hash.");
      const file = join(server.folder, "match.garrison");
      await garrison(["export", `${server.url}/${hash}`, "-o", file]);
      await garrison(["verify", file, "--expect", bytesOf(lastHash).toString("hex")]);
    });
  }
}
