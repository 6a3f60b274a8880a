import { ActionBar, ConfirmBar } from "../../ui/ActionBar";
import type { OrderComposer } from "../order-composer";
import { endingLabel } from "./PhaseControls";
import { NotReadyButton } from "./TeamControls";

interface Props {
  composer: OrderComposer;
  /** Brings the map back to the present, if it is showing the past. */
  catchUp?: () => void;
}

/** Only the right-hand button gives an order, and only one that is on show as a draft. */
export function OrderBar({ composer, catchUp }: Props) {
  const { draft, busy, match } = composer;
  const { answering, ready } = composer.advice;
  if (draft.value && catchUp) {
    const skip = (
      <button type="button" onClick={catchUp}>
        Skip to the question
      </button>
    );
    return <ActionBar other={skip} />;
  }
  if (draft.value) {
    const back = !answering.value && (
      <button type="button" onClick={() => composer.cancel()}>
        Back <kbd>Esc</kbd>
      </button>
    );
    return (
      <ConfirmBar
        key={`${composer.side}/${composer.draftsBegun}`}
        other={back}
        disabled={!composer.confirmable.value}
        onConfirm={() => composer.confirm()}
      >
        Confirm <kbd>↵</kbd>
      </ConfirmBar>
    );
  }
  const ending = composer.advice.ending.value;
  const end = ending ? (
    <button
      type="button"
      class={ready.value.length === 0 ? "suggested" : undefined}
      disabled={busy.value}
      onClick={() => composer.proposeEnding()}
    >
      {endingLabel(composer, ending)} <kbd>F</kbd>
    </button>
  ) : (
    match.lineup.value?.isReady(match.mate.value) && <NotReadyButton composer={composer} />
  );
  return (
    <ActionBar other={end}>
      {ready.value.length > 0 && (
        <button
          type="button"
          disabled={busy.value}
          onClick={() => composer.selectNext(ready.value)}
        >
          Next troops <kbd>N</kbd>
        </button>
      )}
    </ActionBar>
  );
}
