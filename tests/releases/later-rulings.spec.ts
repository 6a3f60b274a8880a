// A released client plays on through rulings that its release had never heard of.
import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import type { RoleJson } from "@released/basics";
import { Connection } from "./support/connection";
import { test } from "./support/fixtures";
import { playToTheEnd } from "./support/playing";
import { frozenReleases, secretOf } from "./support/release";
import { PROGRAM } from "./support/server";

const SCENARIOS = {
  crossroads: ["correct b1 removed", "bring back b1 at 18,9"],
  hamlet: ["correct b1 models 0", "bring back b1 at 18,9"],
};
const RULINGS = [
  "roll 2d6",
  "roll d6 in secret",
  "clock red +5m",
  "points red +7 because of valour",
  "turns +1",
];

for (const { name: release, messages } of frozenReleases()) {
  for (const [stock, troopRulings] of Object.entries(SCENARIOS)) {
    test(`${release}, ${stock}, with today's umpire`, async ({ server }) => {
      await server.start();
      const maker = await Connection.greeted(server.url, messages);
      const { match, links } = await maker.ask(
        { createMatch: { stock, clockSeconds: 3600 } },
        "matchCreated",
      );
      const type = (command: string, link = "", lines: string[]) => {
        const env = { ...process.env, XDG_STATE_HOME: server.folder };
        const input = [...lines, "quit\n"].join("\n");
        return spawnSync(PROGRAM, [command, link], { env, input, encoding: "utf8" }).stdout;
      };

      const seats = new Map<RoleJson, Connection>();
      for (const [role, link] of [
        ["ROLE_RED", links?.red],
        ["ROLE_BLUE", links?.blue],
      ] as const) {
        const key = secretOf(
          /\S+\/key\/\S+/.exec(type("play", link, ["deploy", "link"]))?.[0] ?? "",
        );
        const connection = await Connection.greeted(server.url, messages);
        await connection.ask({ join: { match, role, key } }, "joined");
        seats.set(role, connection);
      }
      type("watch", links?.umpire, [...RULINGS, ...troopRulings]);

      const { status, scenario, updates } = await playToTheEnd(seats, stock);
      const told = updates.flatMap(({ notices = [] }) =>
        notices.flatMap(({ act, text }) => (act ? text : [])),
      );
      expect(told).toEqual(
        ["openly", "5 minutes", "7 points", "adds 1 turn", "rules that", "back"].map((words) =>
          expect.stringContaining(words),
        ),
      );
      expect(status.outcome?.red?.modifiers).toContainEqual({
        reason: "By a ruling: of valour",
        value: 7,
      });
      if (status.outcome?.cause === "CAUSE_LAST_TURN")
        expect(status.turn).toBe((scenario.turns ?? 0) + 1);
    });
  }
}
