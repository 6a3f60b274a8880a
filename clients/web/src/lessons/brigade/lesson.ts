import { Fought_Result } from "@proto/brigade";
import { FIRST_MATCHES } from "../../rule-sets/registry";
import { anyLeft, enemySection, eventsOf, isOwn, ownEvent } from "../facts";
import { enter, hide, move, nothingToAttack, surprise } from "../ideas";
import { endPhase, giveOrder, workToward, type WantedOrder } from "../instructions";
import { LEARNER, type Idea, type Lesson, type Situation } from "../lesson";
import scenario from "./scenario.toml";

const INFANTRY = ["Guards", "Fusiliers", "Militia"];
const NEXT_MOVE = "Each brigade takes one order in a move, so the rest must wait for your next.";

const shell: Idea = {
  title: "Shell",
  shown(now) {
    const event = ownEvent(now, "fired");
    if (event?.kind.case !== "fired") return undefined;
    const result = event.kind.value.hit
      ? "**A hit.** Casualties weaken a brigade in the fight to come."
      : "**A miss.** A hit would have weakened them for the fight to come.";
    return { text: `${result} Every roll is in the **Log**.`, control: "Log" };
  },
  lost: (now) =>
    anyLeft(now.view, ["Guns"]) ? nothingToAttack(now, ["Guns"]) : "Your Guns are lost.",
  next: (now) =>
    workToward(now, {
      kind: "fire",
      units: ["Guns", ...INFANTRY],
      section: enemySection(now.view)?.id,
      reason: "Now that the house is seen to be held, you can fire at it.",
      preview: "The panel gives the exact odds before you commit.",
      waiting: "Nobody has a shot in this move.",
    }),
};

const guardsHaveActed = ({ view }: Situation) =>
  view.parts.some(
    ({ unit, rules }) =>
      view.unit(unit).name === "Guards" && rules.case === "brigade" && rules.value.ordered,
  );

const assault: Idea = {
  title: "Assault",
  shown(now) {
    const rounds = eventsOf(now).flatMap(({ kind }) =>
      kind.case === "fought" && now.view.unit(kind.value.attacker).side === LEARNER.side
        ? [kind.value]
        : [],
    );
    const first = rounds.find(({ section }) => section > 0);
    if (!first) return undefined;
    const section = now.view.section(first.section);
    const result = isOwn(now.view, section)
      ? `**The ${section.name} is yours.**`
      : rounds.some((round) => round.result >= Fought_Result.DEFENDER_RETIRES)
        ? "**The garrison is driven out.**"
        : "**The garrison held.** Even a good attack can fail.";
    return {
      text: `${result} The **Log** has each round, and any rout that spread from it.`,
      control: "Log",
      to: section.shape,
    };
  },
  lost: (now) => nothingToAttack(now, INFANTRY),
  next(now) {
    const attack: WantedOrder = {
      kind: "attack",
      units: INFANTRY,
      section: enemySection(now.view)?.id,
      reason: "A house that is held must be attacked.",
      preview: "Alone, the odds are poor: see the garrison’s bonus. Help is coming.",
      waiting: NEXT_MOVE,
    };
    const declared = now.view.all("brigadeMove")[0]?.attacks.length ?? 0;
    if (declared === 0) {
      const waits = guardsHaveActed(now) && now.draft?.order.kind.case !== "attack";
      return waits
        ? endPhase(
            now,
            "The Guards have had their order. Wait a move, and attack with two brigades.",
          )
        : workToward(now, attack);
    }
    const second = giveOrder(now, {
      ...attack,
      reason: `In the same move, attack a second face of the ${enemySection(now.view)?.name ?? "house"}.`,
      preview: "See the odds now: the garrison’s bonus has gone.",
    });
    return second ?? endPhase(now, "The dice are rolled when your move ends.");
  },
};

export const brigadeLesson: Lesson = {
  name: "brigade",
  scenario,
  lineUp: [
    [2.8, 1.8],
    [3, 4.5],
    [17, 4.5],
    [12.5, 3.5],
  ],
  welcome: "Lead the blue Bavarians, and take the **Mill**. The enemy is said to be in the Chapel.",
  ideas: [
    hide("Militia", "Farm"),
    move(INFANTRY, [6, 9], NEXT_MOVE),
    enter(
      "Barn",
      { kind: "enterSection", units: ["Fusiliers", "Guards", "Militia"], waiting: NEXT_MOVE },
      "The circles by their name fill as they settle in, and then they fight better.",
    ),
    surprise(["Mill", "Chapel"], { kind: "enterSection", units: ["Guards"], waiting: NEXT_MOVE }),
    shell,
    assault,
  ],
  questions: {},
  realMatch: FIRST_MATCHES.brigade,
};
