import { remember, seatMemory } from "../browser/seat-memory";
import { readStored, writeStored } from "../browser/storage";
import type { LiveMatch } from "../match/live-match";
import { enemyOf, roleOf, sideOf } from "../model/sides";
import { NoticesDialog, type SeatDialog } from "../notices/NoticesDialog";
import { OfferBanner } from "../notices/OfferBanner";
import { standingOrdersOf } from "./standing-orders";
import { StandingOrdersDialog, takesStandingOrders } from "./StandingOrdersDialog";

/** Set once a player has turned notices down in a match with no deadline. */
const PLAYS_LIVE = "no-notices-hint";

/** Whether play waits only for an enemy who has no page open. */
function isLeftWaiting({ role, view, presence }: LiveMatch): boolean {
  const side = sideOf(role);
  const isAway = side && presence.value?.seats.includes(roleOf(enemyOf(side))) === false;
  return !!isAway && !view.value?.awaits(side);
}

interface Props {
  match: LiveMatch;
  /** Whether the seat's notifications go nowhere. */
  unreachable: boolean;
  onOpen: (dialog: SeatDialog) => void;
}

/** One at a time, what a player by turns would want to set up. Each is offered until it is seen. */
export function SetUpOffer({ match, unreachable, onOpen }: Props) {
  const { noticesHinted, standingOrdersHinted } = seatMemory(match);
  const byTurns = match.log.value?.info?.deadline;
  if (
    unreachable &&
    !noticesHinted &&
    (byTurns || (isLeftWaiting(match) && !readStored(PLAYS_LIVE)))
  ) {
    const dismiss = () => {
      if (!byTurns) writeStored(PLAYS_LIVE, true);
      remember(match, { noticesHinted: true });
    };
    return (
      <OfferBanner
        text="Be told when you are needed, with no page open."
        actions={{ "Set up notices": () => onOpen(NoticesDialog) }}
        onDismiss={dismiss}
      />
    );
  }
  if (!byTurns || standingOrdersHinted || !takesStandingOrders(match)) return null;
  if (standingOrdersOf(match).length > 0) return null;
  return (
    <OfferBanner
      text="The enemy’s go need not stop for your answers."
      actions={{ "Give standing orders": () => onOpen(StandingOrdersDialog) }}
      onDismiss={() => remember(match, { standingOrdersHinted: true })}
    />
  );
}
