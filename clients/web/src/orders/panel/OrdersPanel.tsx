import { describeExposure } from "../../descriptions/sections";
import { inches } from "../../model/format";
import { detailsOf, endsPhase } from "../../model/orders";
import { awaitedNames } from "../../model/teams";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import { FailureNote } from "../../ui/RuleLink";
import { generalInHand } from "../map/general-tool";
import type { TroopTool } from "../map/troop-tool";
import type { OrderComposer } from "../order-composer";
import { ArrivalEditor, ArrivalHeading, BlockedArrivals } from "./ArrivalControls";
import { GroupHeading, GroupMembers, GroupStarts } from "./GroupControls";
import { FacingStepper, MoveEditor } from "./MoveEditor";
import { OptionList } from "./OptionList";
import { OrderBar } from "./OrderBar";
import { OrderPreview } from "./OrderPreview";
import { EndingWarning, ReadyParts, ShortOfPoints } from "./PhaseControls";
import { Companions, GeneralHeading, PartHeading } from "./SelectionControls";
import { TeamMatesTroops, WholeSideSwitch } from "./TeamControls";

interface Props {
  composer: OrderComposer;
  view: View;
  tool: TroopTool;
  /** Brings the map back to the present, if it is showing the past. */
  catchUp?: () => void;
}

export function OrdersPanel({ composer, view, tool, catchUp }: Props) {
  const { troops, orders } = ruleSetOf(view);
  const draft = composer.draft.value;
  const answering = composer.advice.answering.value;
  const part = answering ? undefined : view.part(composer.selected.value);
  const group = composer.group.value;
  const general = generalInHand(composer);
  const ofPart = composer.advice.partOptions.value;
  const ending = draft?.option && endsPhase(draft.option) ? draft.option : undefined;
  const unchanged = draft?.order === draft?.option?.order;
  const refusal = composer.preview.value?.refusal;
  const failures = [...composer.failures.value, ...(refusal ? [refusal] : [])];
  const starts = !draft && !group && <GroupStarts composer={composer} view={view} />;
  // A part's own options, and an arrival, matter more than the ways to move several.
  const startsLead = !part && !composer.advice.arrival.value;
  const { match } = composer;
  const lineup = match.lineup.value;
  const mates = lineup && !match.myTurn.value ? awaitedNames([lineup]) : "";
  if (!composer.advice.awaited.value && !part) {
    return mates ? (
      <div class="waiting-for">
        Waiting for {mates}: {view.status.prompt}. <WholeSideSwitch composer={composer} />
      </div>
    ) : (
      <p class="waiting-for">Waiting for {view.status.prompt}.</p>
    );
  }
  return (
    <>
      {part && <PartHeading view={view} part={part} onClose={() => composer.select(0)} />}
      {group && <GroupHeading {...{ composer, view, group }} />}
      {general > 0 && <GeneralHeading {...{ composer, view, general }} />}
      {detailsOf(draft?.order, "arrive") && <ArrivalHeading composer={composer} view={view} />}
      <div
        class="scroll"
        key={draft ? "draft" : "choice"}
        // Odds may need scrolling to, and have no control that would take the focus there.
        tabIndex={draft ? 0 : undefined}
        aria-busy={composer.busy.value || (!!part && !ofPart)}
      >
        {part && <TeamMatesTroops composer={composer} part={part} />}
        {part && part.side === composer.side && !draft && match.commands(part.unit) && (
          <FailureNote failure={ofPart?.refusal} />
        )}
        {!part && !group && (!draft || (answering && match.wholeSide.value)) && (
          <>
            {mates && (
              <p class="note">
                {lineup?.isReady(match.mate.value) && "You are ready. "}Waiting for {mates}.
              </p>
            )}
            <WholeSideSwitch composer={composer} />
          </>
        )}
        {!draft && !!ofPart?.reach.length && (
          <p class="quiet">Drag them, or pick a spot: they can go {inches(ofPart.allowance)}.</p>
        )}
        {startsLead && starts}
        {(!draft || answering) && <OptionList composer={composer} view={view} />}
        {!startsLead && starts}
        {part && !draft && <Companions {...{ composer, view, part }} />}
        {part && !draft && troops.Profile && <troops.Profile unit={view.unit(part.unit)} />}
        {part?.section && !draft && view.knows(part.side) ? (
          <p class="quiet">{describeExposure(view, part.section, part.side)}</p>
        ) : null}
        {group && !draft && <GroupMembers {...{ composer, view, group }} />}
        {!part && !group && !draft && (
          <>
            <BlockedArrivals composer={composer} view={view} />
            <ReadyParts composer={composer} view={view} />
            <ShortOfPoints composer={composer} view={view} />
          </>
        )}
        {ending && <EndingWarning composer={composer} view={view} ending={ending} />}
        {draft && (
          <>
            {draft.option && !answering && refusal && unchanged && <h3>{draft.option.label}</h3>}
            {orders.DraftFields && <orders.DraftFields {...{ composer, view, draft }} />}
            <MoveEditor {...{ composer, view, draft, tool }} />
            <ArrivalEditor {...{ composer, view, draft, tool }} />
            {group && <FacingStepper tool={tool} />}
            <OrderPreview preview={composer.preview.value} />
          </>
        )}
      </div>
      <footer>
        {failures.map((failure, index) => (
          <FailureNote key={index} failure={failure} />
        ))}
      </footer>
      {composer.advice.awaited.value && <OrderBar composer={composer} catchUp={catchUp} />}
    </>
  );
}
