import type { Option } from "@proto/advice";
import { Phase } from "@proto/position";
import { FIRST_MATCHES } from "../../rule-sets/registry";
import { counted } from "../../model/format";
import type { View } from "../../model/view";
import { anyLeft, enemySection, eventsOf, isOwn, ownEvent } from "../facts";
import { enter, hide, move, nothingToAttack, surprise } from "../ideas";
import { endPhase, workToward } from "../instructions";
import { COMPUTER, LEARNER, type Idea, type Lesson } from "../lesson";
import scenario from "./scenario.toml";

const FIGHTERS = ["Swordsmen", "Scouts", "Spearmen"];
const TO_MOVEMENT = "A turn goes: charges, movement, shooting. Go on to your next movement.";

const enemyInTheOpen = ({ parts }: View) =>
  parts.find(({ side, footprint }) => side === COMPUTER && footprint);

const shoot: Idea = {
  title: "Shoot",
  shown(now) {
    const event = ownEvent(now, "volleyed");
    if (event?.kind.case !== "volleyed") return undefined;
    const { tally, section } = event.kind.value;
    const result = `**${counted(tally?.hits ?? 0, "hit")}, ${counted(tally?.wounds ?? 0, "wound")}.**`;
    if (!section) return { text: `${result} Every roll is in the **Log**.`, control: "Log" };
    const { name, shape } = now.view.section(section);
    const text = `${result} Shooting has a price: the enemy now knows that the ${name} is held.`;
    return { text, to: shape };
  },
  lost({ view }) {
    if (!anyLeft(view, ["Archers"])) return "Your Archers are lost, and nobody else has a bow.";
    const inSight =
      enemyInTheOpen(view) ?? view.all("shooters").find(({ side }) => side === COMPUTER);
    return inSight ? undefined : "No enemy is in the open to be shot at.";
  },
  next: (now) =>
    workToward(now, {
      kind: "shoot",
      units: ["Archers"],
      at: enemyInTheOpen(now.view)?.footprint,
      reason: "Your bows have a target.",
      preview: "The panel gives the exact odds before you commit.",
      waiting:
        now.view.status.phase === Phase.SHOOTING
          ? "The Archers have no shot. Next turn, put them where they can see the enemy."
          : "Shooting comes after movement.",
    }),
};

const openingsOf = ({ order }: Option) =>
  order?.kind.case === "charge" ? order.kind.value.openings.length : 0;

const ownAssault = (view: View) =>
  view.all("assault").find(({ attacker }) => attacker === LEARNER.side);

const assault: Idea = {
  title: "Assault",
  shown(now) {
    const attacked = now.entries.map(({ view }) => ownAssault(view)?.section);
    const [round] = eventsOf(now).flatMap(({ kind }) =>
      kind.case === "roundDecided" && attacked.includes(kind.value.section) ? [kind.value] : [],
    );
    if (!round) return undefined;
    const section = now.view.section(round.section);
    const result = isOwn(now.view, section)
      ? `**You are in the ${section.name}.**`
      : round.winner === LEARNER.side
        ? "**You won the first round,** which lets you push inside when you next move."
        : "**The guards held the first round.** A doorway is hard to force, but the fight goes on each turn.";
    return { text: `${result} The **Log** has every blow.`, control: "Log", to: section.shape };
  },
  lost: (now) => nothingToAttack(now, FIGHTERS),
  next: (now) =>
    ownAssault(now.view)
      ? endPhase(now, "The assault has begun. Blows are struck at the end of the turn.")
      : workToward(now, {
          kind: "charge",
          units: FIGHTERS,
          section: enemySection(now.view)?.id,
          best: (options) => options.toSorted((a, b) => openingsOf(b) - openingsOf(a))[0],
          reason: "A house that is held must be charged.",
          preview: "Each opening that you charge is one more for them to guard.",
          waiting: "Charges come first in a turn, so go on to your next.",
        }),
};

export const skirmishLesson: Lesson = {
  name: "skirmish",
  scenario,
  lineUp: [
    [7.2, 1.5],
    [10.5, 3],
    [20.5, 3],
    [15, 5],
  ],
  welcome: "Lead the blue Patrol, and take the **Mill**. Robbers are said to be in the Chapel.",
  ideas: [
    hide("Archers", "Cottage"),
    move(FIGHTERS, [9, 9], TO_MOVEMENT),
    enter(
      "Barn",
      { kind: "goIn", units: ["Spearmen", "Scouts", "Swordsmen"], waiting: TO_MOVEMENT },
      "The enemy is told who went in, but not how many.",
    ),
    surprise(["Mill", "Chapel"], {
      kind: "goIn",
      units: ["Scouts", "Swordsmen"],
      waiting: TO_MOVEMENT,
    }),
    shoot,
    assault,
  ],
  questions: {
    [Phase.REACTION]: "You are being charged, and must answer.",
    [Phase.PLACING]: "The enemy is breaking in, so your models go on the ground plan.",
    [Phase.STORMING]: "There is a way in! Indoors, models fight on a ground plan.",
    [Phase.FOLLOW_UP]: "The enemy has given way, and you may follow.",
  },
  realMatch: FIRST_MATCHES.skirmish,
};
