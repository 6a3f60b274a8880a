import { EntryList } from "../../../editor/fields/EntryList";
import { FieldRow, NumberKey, WordKey } from "../../../editor/fields/fields";
import { NameKey } from "../../../editor/fields/NameFields";
import { freeName } from "../../../editor/file/edits";
import { inInches, type FileEntry } from "../../../editor/file/entry";
import { houseRuleValue } from "../../../editor/panels/HouseRulesPanel";
import { useEditor } from "../../../editor/state/editor-state";
import { setLike, STOCK_ARM_NAMES, stockArmNamed } from "./arms";

const LENGTHS: Partial<Record<string, string>> = {
  move: "Move (″)",
  retires: "Retires (″)",
  runs: "Runs (″)",
  range: "Range (″)",
  long_range: "Long range (″)",
};

/** A scenario's own arms. */
export function ArmsPanel() {
  const { file } = useEditor();
  return (
    <div class="form">
      <p class="quiet">
        Each starts like one of the six arms and changes what you fill in. Units can then be of it.
      </p>
      <EntryList
        title="Arms"
        entries={file.list("arms")}
        summaryOf={(arm) => `like ${arm.word("like")}`}
        formOf={(arm) => <ArmFields arm={arm} />}
        adding="Add an arm"
        add={(whole) => whole.add("arms", { name: freeName(whole, "New arm"), like: "infantry" })}
      />
    </div>
  );
}

function ArmFields({ arm }: { arm: FileEntry }) {
  const editor = useEditor();
  const control = ([name, houseRule]: [string, string]) => {
    const label = LENGTHS[name];
    const usual = houseRuleValue(editor, houseRule) ?? 0;
    return (
      <NumberKey
        key={name}
        of={arm}
        {...{ name, label }}
        isLength={!!label}
        standard={label ? inInches(usual) : usual}
      />
    );
  };
  return (
    <>
      <FieldRow>
        <NameKey of={arm} reserved={STOCK_ARM_NAMES} />
        <WordKey
          of={arm}
          name="like"
          words={STOCK_ARM_NAMES}
          onChange={(like = "") => editor.edit(arm, (it) => setLike(it, like))}
        />
      </FieldRow>
      <div class="figures">{Object.entries(stockArmNamed(arm.text("like")).keys).map(control)}</div>
    </>
  );
}
