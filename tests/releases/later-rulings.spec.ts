// A released client plays on through rulings that its release had never heard of.
import { expect } from "@playwright/test";
import { Connection } from "./support/connection";
import { test } from "./support/fixtures";
import { playToTheEnd } from "./support/playing";
import { frozenReleases, seatName } from "./support/release";
import { keyIn } from "./support/server";

// These rulings all came with one release, whose messages were the first to have `rollDice`.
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
  if (messages.kindsOf("Ruling").includes("rollDice")) continue;
  for (const [stock, troopRulings] of Object.entries(SCENARIOS)) {
    test(`${release}, ${stock}, with today's umpire`, async ({ server }) => {
      await server.start();
      const maker = await Connection.greeted(server.url, messages);
      const { match, links } = await maker.ask(
        { createMatch: { stock, clockSeconds: 3600 } },
        "matchCreated",
      );

      const seats = new Map<string, Connection>();
      for (const [role, link] of [
        ["ROLE_RED", links?.red],
        ["ROLE_BLUE", links?.blue],
      ] as const) {
        const key = keyIn(server.type("play", link, ["deploy", "link"]));
        const connection = await Connection.greeted(server.url, messages);
        await connection.ask({ join: { match, role, key } }, "joined");
        seats.set(seatName({ role }), connection);
      }
      server.type("watch", links?.umpire, [...RULINGS, ...troopRulings]);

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
