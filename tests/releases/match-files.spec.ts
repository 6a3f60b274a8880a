// Each match file that a release exported is verified, replayed and imported.
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Connection } from "./support/connection";
import { test } from "./support/fixtures";
import { readReplay, readUnchangedHistory } from "./support/history";
import { bytesOf, frozenReleases } from "./support/release";
import { garrison, HOST_KEY } from "./support/server";

for (const { name: release, folder, messages, matches } of frozenReleases()) {
  for (const { id, file, roles } of matches) {
    if (!file) continue;
    test(`${release}, ${file}`, async ({ server }) => {
      const path = join(folder, file);
      await server.start();
      await garrison(["import", path, "--server", server.url, "--host-key", HOST_KEY]);
      const reader = await Connection.greeted(server.url, messages);
      let lastHash = "";
      for (const frozen of roles.filter(({ mate }) => !mate)) {
        const { role } = frozen;
        const updates = await readUnchangedHistory(reader, { match: id, role }, frozen);
        const replayed = await readReplay([path], role);
        expect(replayed.map(({ digest }) => digest)).toEqual(updates.map(({ digest }) => digest));
        lastHash = updates.at(-1)?.lastHash ?? "";
      }
      await garrison(["verify", path, "--expect", bytesOf(lastHash).toString("hex")]);
      await garrison(["report", path, "--no-review", "-o", join(server.folder, "report.html")]);
    });
  }
}
