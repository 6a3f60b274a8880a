import { capitalised } from "../../model/format";
import { sideClass, SIDES } from "../../model/sides";
import { Choice } from "../../ui/Choice";
import { Emblem } from "../../ui/Roles";
import { EntryList } from "../fields/EntryList";
import { FieldRow, ProseKey, TextKey, WordKey } from "../fields/fields";
import { EDGES } from "../file/boxes-and-walls";
import { freeName } from "../file/edits";
import { armyName, armyOf } from "../file/layout";
import { useEditor } from "../state/editor-state";
import { CommandForm, summariseCommand } from "./CommandForm";
import { Roster } from "./Roster";

export function ArmiesPanel() {
  const editor = useEditor();
  const { file, ruleSet } = editor;
  const side = editor.side.value;
  const army = armyOf(file, side);
  return (
    <div class="form" key={side}>
      <Choice
        label="Army"
        value={side}
        choices={SIDES.map((it) => ({
          value: it,
          label: <Emblem side={it}>{armyName(file, it)}</Emblem>,
        }))}
        onChange={(chosen) => (editor.side.value = chosen)}
      />
      <FieldRow>
        <TextKey
          of={army}
          name="name"
          label="Army’s name"
          standard={capitalised(sideClass(side))}
        />
        <WordKey of={army} name="home" label="Home edge" words={EDGES} />
      </FieldRow>
      <ProseKey of={army} name="briefing" hint="Only this side and the umpire will read this." />
      {ruleSet.ArmyFields && <ruleSet.ArmyFields army={army} />}
      <EntryList
        title="Commands"
        entries={army.list("commands")}
        summaryOf={(command) => summariseCommand(army, command)}
        formOf={(command) => <CommandForm command={command} army={army} />}
        adding="Add a command"
        add={(whole) =>
          whole.findOrMake(army.id).add("commands", { name: freeName(whole, "Command") })
        }
      />
      <Roster army={army} />
    </div>
  );
}
