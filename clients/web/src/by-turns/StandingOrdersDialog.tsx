import { create } from "@bufbuild/protobuf";
import { useSignal } from "@preact/signals";
import { StandingOrderSchema, type StandingOrder } from "@proto/team";
import { useEffect } from "preact/hooks";
import { remember } from "../browser/seat-memory";
import type { LiveMatch } from "../match/live-match";
import { sentences } from "../model/format";
import type { SeatDialogProps } from "../notices/NoticesDialog";
import type { StandingQuestion } from "../rule-sets/interface/rule-set";
import { ruleSetOf } from "../rule-sets/registry";
import { useAnnounced } from "../ui/Announcer";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { FailureNote } from "../ui/RuleLink";
import { standingOrdersOf, unitsToInstruct, WHOLE_SIDE } from "./standing-orders";

export function takesStandingOrders(match: LiveMatch): boolean {
  const view = match.view.value;
  return (
    !!view && !view.over && !!ruleSetOf(view).standingOrders && unitsToInstruct(match).length > 0
  );
}

const answerName = ({ answers }: StandingQuestion, value: number) =>
  answers.find(([answer]) => answer === value)?.[1] ?? "Ask me";

interface FieldsProps {
  questions: StandingQuestion[];
  order: StandingOrder;
  /** The side's, if `order` is a unit's. */
  fallback?: StandingOrder;
  onChange: (order: StandingOrder) => void;
}

const Fields = ({ questions, order, fallback, onChange }: FieldsProps) => (
  <div class="stack standing">
    {questions.map((question) => {
      const { setting, label, ask, answers } = question;
      const values = [ask, ...answers.map(([value]) => value)];
      return (
        <label key={setting}>
          {label}
          <select
            value={order[setting] || (fallback ? 0 : ask)}
            onChange={({ currentTarget }) =>
              onChange({ ...order, [setting]: +currentTarget.value })
            }
          >
            {fallback && (
              <option value={0}>As the side: {answerName(question, fallback[setting])}</option>
            )}
            {values.map((value) => (
              <option key={value} value={value}>
                {answerName(question, value)}
              </option>
            ))}
          </select>
        </label>
      );
    })}
  </div>
);

/** How the questions of the enemy's go are answered for the side, and for each unit. */
export function StandingOrdersDialog({ match, onClose }: SeatDialogProps) {
  /** Only what is changed is sent, so that a team-mate's orders of the same moment stand. */
  const changed = useSignal<StandingOrder[]>([]);
  const saved = useSignal(false);
  const { run, busy, failure } = useAction();
  const unsaved = changed.value.length > 0;
  const news = saved.value && !unsaved ? "Your standing orders are saved." : "";
  useAnnounced(news);
  useEffect(() => remember(match, { standingOrdersHinted: true }), []);
  const view = match.view.value;
  const wording = view && ruleSetOf(view).standingOrders;
  if (!wording) return null;

  const { questions } = wording;
  const units = unitsToInstruct(match);
  const leads = units.includes(WHOLE_SIDE);
  const blank = (unit: number) => create(StandingOrderSchema, { unit });
  const orderFor = (unit: number) =>
    [...changed.value, ...standingOrdersOf(match)].find((it) => it.unit === unit) ?? blank(unit);
  const onChange = (order: StandingOrder) =>
    (changed.value = [order, ...changed.value.filter(({ unit }) => unit !== order.unit)]);
  const save = (orders: StandingOrder[]) =>
    run(async () => {
      const sent = changed.value;
      saved.value = false;
      await match.act({ case: "setStandingOrders", value: { orders } });
      changed.value = changed.value.filter((order) => !sent.includes(order));
      saved.value = true;
    });
  const mayClose = () => !unsaved || busy || confirm("Close without saving your changes?");
  const suggested = Object.fromEntries(questions.map((it) => [it.setting, it.answers[0]?.[0]]));
  const allSuggested = units.map((unit) => ({
    ...blank(unit),
    ...((unit === WHOLE_SIDE || !leads) && suggested),
  }));
  const ofSide = orderFor(WHOLE_SIDE);
  return (
    <Dialog title="Standing orders" onClose={onClose} mayClose={mayClose}>
      <p>They answer for you in the enemy’s go, so that it need not wait. They are secret.</p>
      <button type="button" class="suggested" disabled={busy} onClick={() => save(allSuggested)}>
        Answer everything as suggested
      </button>
      <p class="facts">{sentences(...questions.map(({ answers }) => answers[0]?.[1]))}</p>
      {leads && (
        <>
          <h3>The whole side</h3>
          <Fields {...{ questions, onChange }} order={ofSide} />
        </>
      )}
      <p class="facts">{wording.note}</p>
      <h3>Single units</h3>
      {units.slice(leads ? 1 : 0).map((unit) => {
        const order = orderFor(unit);
        const own = questions.filter(({ setting }) => order[setting]);
        return (
          <details key={unit} class="fold">
            <summary>
              {view.unit(unit).name}{" "}
              <small class="quiet">
                {own.map((it) => answerName(it, order[it.setting])).join(" · ")}
              </small>
            </summary>
            <Fields {...{ questions, order, onChange }} fallback={ofSide} />
          </details>
        );
      })}
      <div class="stack pinned">
        <FailureNote failure={failure} />
        {news && <p class="note">{news}</p>}
        <button
          type="button"
          class="primary"
          disabled={busy || !(unsaved || news)}
          onClick={news ? onClose : () => save(changed.value)}
        >
          {news ? "Done" : "Save the orders"}
        </button>
      </div>
    </Dialog>
  );
}
