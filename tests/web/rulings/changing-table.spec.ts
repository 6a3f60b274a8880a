// The table changes under an open form, by the umpire's own hand at another device.
import { expect, test } from "../support/fixtures";
import { deployedMatch, type } from "../support/terminal";
import { field, makeTheRuling, openForm, rulingList } from "../support/umpiring";
import type { Visitor } from "../support/visitor";

interface Case {
  title: string;
  answers?: Record<string, string>;
  /** Typed at the other device while the form is open. */
  change: string[];
  /** What the form says, if the change touches its target. */
  waits?: RegExp;
  /** The sentence of the ruling that is then made; none if its target has gone. */
  lands?: string;
}

const BRIGADE: Case[] = [
  {
    title: "Whisper to a side",
    answers: { To: "Bavarians", Message: "Look west" },
    change: ["put reserve at 15,3"],
    lands: "whispers to Bavarians: Look west",
  },
  {
    title: "Roll dice",
    answers: { Dice: "2", "Shown to": "Nobody: in secret" },
    change: ["put reserve at 15,2"],
    lands: "rolls 2D6 in secret",
  },
  {
    title: "Reveal a section",
    answers: { Section: "West Farm" },
    change: ["put grenzers in east farm"],
    waits: /Then: West Farm · Grenzers\. Now: West Farm · empty/,
    lands: "shows West Farm to Bavarians: it holds no enemy",
  },
  {
    title: "Move troops",
    answers: { Troops: "Reserve in the open", To: "West Farm" },
    change: ["correct reserve removed"],
    waits: /Reserve in the open: gone/,
  },
  {
    title: "Bring lost troops back",
    answers: { Unit: "Reserve", To: "West Farm" },
    change: ["correct guns removed", "bring back reserve at 15,2"],
    waits: /Reserve: gone/,
  },
  {
    title: "Move troops",
    answers: { Troops: "Reserve in the open", To: "West Farm" },
    change: ["put guard in west farm"],
    waits: /Now: West Farm · Guard/,
  },
  {
    title: "Correct a count",
    answers: { Troops: "Reserve in the open", Models: "0" },
    change: ["put reserve at 16,2"],
    waits: /Then: Reserve.* at 15″.*Now: Reserve.* at 16″/,
    lands: "rules that Reserve is off the table",
  },
  {
    title: "Correct casualties",
    answers: { Troops: "Fusiliers in the open", Casualties: "1" },
    change: ["correct fusiliers casualties 2"],
    waits: /Now: Fusiliers.*2 casualties/,
    lands: "rules that Fusiliers has 1 casualty",
  },
  {
    title: "Correct morale",
    answers: { Troops: "Fusiliers in the open", Morale: "shaken" },
    change: ["correct fusiliers removed"],
    waits: /Fusiliers in the open: gone/,
  },
  {
    title: "Award or take points",
    answers: { Side: "Bavarians", Change: "Take away", Points: "2", Reason: "Looting" },
    change: ["bring back fusiliers at 22,5"],
    lands: "takes 2 points from Bavarians",
  },
  {
    title: "Add or remove turns",
    change: ["turns +1"],
    waits: /Then: turn 2 is the last\. Now: turn 3/,
    lands: "adds 1 turn, so that turn 4 is the last",
  },
  {
    title: "End a phase for an absent player",
    change: ["skip blue", "skip red"],
    waits: /Then: turn 1, Bavarians.*Now: turn 2, Bavarians/,
    lands: "ends the phase for Bavarians",
  },
  {
    title: "Adjust a clock",
    answers: { Side: "Bavarians" },
    change: ["skip red"],
    lands: "adds 5 minutes to the clock of Bavarians",
  },
  {
    title: "Give a lost seat a new link",
    answers: { Side: "Bavarians" },
    change: ["reseat blue"],
    waits: /Then: the seat is held by Blue player\. Now: the seat is free/,
    lands: "gives the seat of Bavarians a new link",
  },
  {
    title: "End the match",
    answers: { Winner: "Bavarians" },
    change: ["skip blue"],
    lands: "ends the match",
  },
];

const SKIRMISH: Case[] = [
  {
    title: "Correct a count",
    answers: {
      Troops: "13\u00a0Militia in Cottage",
      Models: "12",
      "Difference to or from": "7\u00a0Militia in Barn",
    },
    change: ["put r1b in hut"],
    waits: /7\sMilitia in Barn: gone/,
  },
  {
    // The three who come back take the id of the ten who were chosen.
    title: "Correct morale",
    answers: { Troops: "10\u00a0Raiders in the open", Morale: "fleeing" },
    change: ["correct raiders models 0", "bring back raiders models 3 at 12,3"],
    waits: /Then: 10\sRaiders.*Now: 3\sRaiders/,
    lands: "rules that Raiders is fleeing",
  },
  {
    title: "Bring lost troops back",
    answers: { Unit: "Raiders", Models: "2", To: "Barn" },
    change: ["correct raiders models 1"],
    waits: /7 lost.*9 lost/,
    lands: "brings 2 of Raiders back into Barn",
  },
  {
    title: "Correct damage",
    answers: { Section: "Hut", "Points lost": "2" },
    change: ["damage hut to 1"],
    waits: /Now: Hut.*damage 1/,
    lands: "rules that Hut has lost 2 of",
  },
];

/** The sentences of the rulings that this page has made. */
function rulingsBy({ frames }: Visitor): string[] {
  const seqs = frames.flatMap(({ kind }) => (kind.case === "accepted" ? [kind.value.seq] : []));
  return frames.flatMap(({ kind }) =>
    kind.case === "update" && seqs.includes(kind.value.seq)
      ? [kind.value.notices[0]?.text ?? ""]
      : [],
  );
}

const answersOn = ({ orders }: Visitor) =>
  orders
    .locator("input, select")
    .evaluateAll((controls) => controls.map((control) => (control as HTMLInputElement).value));

async function check(umpire: Visitor, change: (lines: string[]) => void, each: Case) {
  const made = rulingsBy(umpire);
  const give = umpire.orders.getByRole("button", { name: "Make the ruling" });
  await openForm(umpire, each.title, each.answers);
  await expect(give).toBeEnabled();
  const answers = await answersOn(umpire);
  const told = await umpire.log.locator(".act").count();
  change(each.change);
  await expect(umpire.log.locator(".act")).toHaveCount(told + each.change.length);

  const now = await answersOn(umpire);
  expect(now).toEqual(
    each.lands ? answers : answers.slice(0, now.length - 1).concat(answers.slice(-1)),
  );
  if (each.waits) {
    await expect(umpire.orders.getByRole("alert").first()).toContainText(each.waits);
    await expect(give).toBeDisabled();
    await field(umpire, "Reason").press("Enter");
    if (each.lands) await umpire.press("Go on as it is now");
  }
  if (each.lands) await makeTheRuling(umpire);
  else await umpire.press("Cancel the ruling");
  await expect
    .poll(() => rulingsBy(umpire))
    .toEqual([...made, ...(each.lands ? [expect.stringContaining(each.lands)] : [])]);
}

for (const [scenario, cases] of [
  ["two-farms", BRIGADE],
  ["three-houses", SKIRMISH],
] as const) {
  test(`no ruling lands on anything but what was chosen, in ${scenario}`, async ({
    server,
    visit,
  }) => {
    const links = deployedMatch(server, scenario);
    const umpire = await visit();
    await umpire.page.goto(links.umpire);
    await umpire.openTab("Log");
    await umpire.press("Make a ruling…");
    const titles = await rulingList(umpire).getByRole("option").allTextContents();
    expect([...BRIGADE, ...cases].map(({ title }) => title)).toEqual(
      expect.arrayContaining(titles),
    );
    await umpire.settled();
    await umpire.page.keyboard.press("Escape");

    for (const each of cases) {
      await test.step(each.title, () =>
        check(umpire, (lines) => type(server, links.umpire, ...lines), each),
      );
    }
  });
}

test("a rewind goes to the entry that was picked, however play has gone on", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  type(server, links.blue, "move reserve north 1", "move guard west 1");
  const umpire = await visit();
  await umpire.page.goto(links.umpire);
  await umpire.openTab("Log");
  await umpire.press(/^Guard moves/, umpire.log);
  await umpire.press("Rewind to before this order…");
  type(server, links.blue, "move fusiliers east 1");
  await expect(umpire.log).toContainText("Fusiliers moves");
  await umpire.press("Rewind");
  await expect
    .poll(() => rulingsBy(umpire))
    .toEqual([expect.stringContaining("before: Guard moves")]);
});

test("a player's draft is dropped, with a note, when its troops or target change", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  const blue = await visit();
  await blue.page.goto(links.blue);
  const confirm = blue.orders.getByRole("button", { name: /^Confirm/ });
  await expect(blue.orders.getByRole("button", { name: "Guard" })).toBeEnabled();

  await blue.drag([8, 5], [4, 5]);
  await expect(confirm).toBeEnabled();
  type(server, links.umpire, "put guns at 22,7.5", "points red +1 because of the guns");
  await expect(blue.log).toContainText("of the guns");
  await expect(confirm, "other troops' changes leave it alone").toBeEnabled();
  type(server, links.umpire, "put guard at 9,4");
  await expect(blue.orders.getByRole("alert")).toHaveText(/Guard: changed since you chose/);
  await expect(confirm).toBeHidden();

  await blue.select("Fusiliers");
  await blue.choose(/Attack Guns/);
  await expect(confirm).toBeEnabled();
  type(server, links.umpire, "put guns at 23,7.5");
  await expect(blue.orders.getByRole("alert")).toHaveText(/Guns: changed since you chose/);
  await expect(confirm).toBeHidden();
});
