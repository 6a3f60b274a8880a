import type { Option, Preview } from "@proto/advice";
import type { Part } from "@proto/position";
import { Occupation } from "../map/Tags";
import type { Table } from "../model/table";
import { kindOf, nameOf, stateOf } from "../model/troops";
import { capitalised, inches } from "../model/words";
import { Characteristics } from "../panels/Roster";
import { Emblem } from "../ui/Army";
import { Icon, IconButton } from "../ui/Icon";
import { Chances, Sum } from "../ui/Numbers";
import { Problem } from "../ui/Rules";
import { isEnding, type Commander } from "./commander";
import { FollowUpEditor, JourneyEditor, SallyEditor, SlotsEditor } from "./Editors";
import type { Handler } from "./handling";
import { iconOf } from "./shapes";

interface Props {
  commander: Commander;
  table: Table;
  handler: Handler;
}

/** The options that the panel lists, which the number keys choose among. */
export function listedOptions(commander: Commander): Option[] {
  const ofPart = commander.selected.value !== 0 && !commander.questioned.value;
  return ofPart
    ? (commander.partOptions.value?.options ?? [])
    : commander.sideOptions.value.filter((option) => !isEnding(option));
}

export function OrdersPanel({ commander, table, handler }: Props) {
  const draft = commander.draft.value;
  const questioned = commander.questioned.value;
  const part = questioned ? undefined : table.part(commander.selected.value);
  const advice = commander.partOptions.value;
  const ending = commander.sideOptions.value.find(isEnding);
  const unchanged = draft?.order === draft?.option?.order;
  const refusal = commander.preview.value?.refusal;
  const complaints = [...commander.complaints.value, ...(refusal ? [refusal] : [])];
  if (!commander.awaited.value && !part) return null;
  return (
    <>
      {part && <PartHeading table={table} part={part} onClose={() => commander.select(0)} />}
      <div
        class="scroll"
        key={draft ? "draft" : "choice"}
        aria-busy={commander.busy.value || (!!part && !advice)}
      >
        {part && !draft && <Characteristics unit={table.unit(part.unit)} />}
        {part?.side === commander.side && !draft && <Problem complaint={advice?.refusal} />}
        {!draft && !!advice?.reach.length && (
          <p class="quiet">Drag them, or pick a spot: they can go {inches(advice.allowance)}.</p>
        )}
        {(!draft || questioned) && <Options commander={commander} />}
        {!part && !draft && <ReadyParts commander={commander} table={table} />}
        {draft && (
          <>
            {draft.option && !questioned && refusal && unchanged && <h3>{draft.option.label}</h3>}

            <JourneyEditor {...{ commander, table, draft, handler }} />
            <SlotsEditor {...{ commander, table, draft }} />
            <SallyEditor {...{ commander, table, draft }} />
            <FollowUpEditor {...{ commander, table, draft }} />
            <Forecast preview={commander.preview.value} />
          </>
        )}
      </div>
      <footer>
        {complaints.map((complaint, index) => (
          <Problem key={index} complaint={complaint} />
        ))}
        {draft && !questioned && (
          <button key="back" type="button" onClick={() => commander.cancel()}>
            Back <kbd>Esc</kbd>
          </button>
        )}
        {draft && (
          <button
            key="confirm"
            type="button"
            class="primary"
            disabled={!commander.confirmable.value}
            onClick={() => commander.confirm()}
          >
            Confirm <kbd>↵</kbd>
          </button>
        )}
        {!draft && ending && (
          <button
            key="end"
            type="button"
            class={commander.ready.value.length === 0 ? "end primary" : "end"}
            disabled={commander.busy.value}
            // The second click of a double click on Confirm would land here.
            onClick={({ detail }) => detail < 2 && void commander.give(ending.order)}
          >
            {ending.label} <kbd>F</kbd>
          </button>
        )}
      </footer>
    </>
  );
}

const PartHeading = ({
  table,
  part,
  onClose,
}: {
  table: Table;
  part: Part;
  onClose: () => void;
}) => (
  <header>
    <div>
      <h2>
        <Emblem side={part.side}>{nameOf(table, part)}</Emblem>
      </h2>
      <p class="quiet">
        {capitalised(kindOf(table.unit(part.unit)))} · {stateOf(table, part)}{" "}
        <Occupation table={table} part={part} />
      </p>
    </div>
    <IconButton icon="close" label="Deselect" onClick={onClose} />
  </header>
);

const Options = ({ commander }: { commander: Commander }) => (
  <ul class="options" aria-label="Options">
    {listedOptions(commander).map((option, index) => (
      <li key={index}>
        <button
          type="button"
          class="row"
          aria-pressed={option.label === commander.draft.value?.option?.label}
          disabled={commander.busy.value}
          onClick={() => commander.choose(option)}
        >
          <Icon name={iconOf(option)} />
          <span>{option.label}</span>
          {index < 9 && <kbd>{index + 1}</kbd>}
        </button>
      </li>
    ))}
  </ul>
);

function ReadyParts({ commander, table }: Omit<Props, "handler">) {
  const parts = commander.ready.value.flatMap((id) => table.part(id) ?? []);
  return (
    <>
      <p class="quiet">
        {parts.length > 0
          ? "Pick troops, here or on the map:"
          : "No troops are waiting for orders."}
      </p>
      <ul class="unordered" aria-label="Waiting for orders">
        {parts.map((part) => (
          <li key={part.id}>
            <button
              type="button"
              disabled={commander.busy.value}
              onClick={() => commander.select(part.id)}
            >
              {nameOf(table, part)}{" "}
              {part.section > 0 && <small>{table.section(part.section).name}</small>}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What the draft would do, and at what odds. */
function Forecast({ preview }: { preview?: Preview }) {
  if (!preview || preview.refusal) return null;
  return (
    <div class="forecast">
      <p>{preview.summary}</p>
      {preview.assumptions.map((assumption, index) => (
        <p key={index} class="note">
          <strong>Assumed, not known:</strong> {assumption}
        </p>
      ))}
      <div class="sums">
        {preview.scores.map((score, index) => (
          <Sum key={index} score={score} />
        ))}
      </div>
      {preview.odds.map((odds, index) => (
        <Chances key={index} odds={odds} />
      ))}
    </div>
  );
}
