import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import { savedMatch } from "../browser/saved-matches";
import type { Playback } from "../log/playback";
import type { LiveMatch } from "../match/live-match";
import { sideOf, SIDES } from "../model/sides";
import { playerSeats, sameSeat } from "../model/teams";
import { DroppedBanner } from "../notices/DroppedBanner";
import { NoticesDialog, type SeatDialog } from "../notices/NoticesDialog";
import { useUnreachable } from "../notices/unreachable";
import { warningInForce } from "./deadline";
import { useMissed } from "./missed";
import { MissedBanner } from "./MissedBanner";
import { SetUpOffer } from "./SetUpOffer";

interface Props {
  match: LiveMatch;
  playback: Playback;
}

/** A side is warned that its own deadline is near. All are told when one has passed. */
function DeadlineWarnings({ match }: { match: LiveMatch }) {
  const warnings = SIDES.map((side) => {
    const warning = warningInForce(match.log.value?.entries ?? [], side);
    const own = side === sideOf(match.role);
    if (!warning || !(own || warning.passed)) return null;
    return (
      <p key={side} class={own ? "banner alarm deadline" : "banner deadline"}>
        {warning.passed ? warning.text : "Your deadline is near."}
      </p>
    );
  });
  return <>{warnings}</>;
}

/** Whether a seat in play may have to wait for another person. */
function waitsForPeople({ role, seat, log }: LiveMatch): boolean {
  const others = playerSeats(log.value?.info).filter((other) => !sameSeat(other, seat));
  return role !== Role.SPECTATOR && others.some(({ bot }) => !bot);
}

function Banners({ match, playback }: Props) {
  const dialog = useSignal<SeatDialog | undefined>(undefined);
  const missed = useMissed(match);
  const inPlay = !match.view.value?.over;
  const waits = inPlay && waitsForPeople(match);
  const unreachable = useUnreachable(match, waits);
  return (
    <>
      {inPlay && <DeadlineWarnings match={match} />}
      <DroppedBanner match={match} onMend={() => (dialog.value = NoticesDialog)} />
      {missed.value ? (
        <MissedBanner
          missed={missed.value}
          playback={playback}
          onDone={() => (missed.value = undefined)}
        />
      ) : (
        waits && (
          <SetUpOffer {...{ match, unreachable }} onOpen={(wanted) => (dialog.value = wanted)} />
        )
      )}
      {dialog.value && <dialog.value match={match} onClose={() => (dialog.value = undefined)} />}
    </>
  );
}

/** What a player who comes and goes needs above the map. Someone who plays both sides does not. */
export const ByTurnsBanners = (props: Props) =>
  savedMatch(props.match.id).both ? null : <Banners {...props} />;
