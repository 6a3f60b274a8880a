import { Formation } from "@proto/brigade";
import type { Order } from "@proto/order";
import { capitalised, enumWords } from "../../model/format";
import { Choice } from "../../ui/Choice";
import type { DraftProps } from "../interface/rule-set";
import { formationOf, FORMATIONS } from "./troops";

const moveOrAttackIn = ({ kind }: Order) =>
  kind.case === "move" || kind.case === "attack" ? kind.value : undefined;

/** The formation that infantry takes as it moves or attacks (B18). */
export function FormationField({ composer, view, draft: { order } }: DraftProps) {
  const details = moveOrAttackIn(order);
  const present = formationOf(view.part(details?.part ?? 0));
  if (!details || !present) return null;
  const offered = FORMATIONS.filter((it) => order.kind.case === "move" || it !== Formation.SQUARE);
  const take = (formation: Formation) =>
    composer.edit((edited) => {
      const changed = moveOrAttackIn(edited);
      if (changed) changed.formation = formation === present ? Formation.UNSPECIFIED : formation;
    });
  return (
    <Choice
      label="Formation"
      value={details.formation || present}
      choices={offered.map((value) => ({ value, label: capitalised(enumWords(Formation[value])) }))}
      onChange={take}
    />
  );
}
