import { Refusal_Code, Role } from "@proto/basics";
import { goTo, hrefs, parseRoute } from "../browser/routes";
import { savedMatch, saveForRole, saveKey, saveMatch } from "../browser/saved-matches";
import type { LiveMatch } from "../match/live-match";
import { roleOf, sideOf, SIDES } from "../model/sides";
import { allSeats } from "../model/teams";
import { refusedWith } from "../net/connection";
import { inspect } from "../net/inspect";
import { useAction, useLoaded } from "../ui/hooks";
import { FailureNote } from "../ui/RuleLink";
import { claimSeat, type Link } from "./claim";
import { findOwnSeat } from "./seat-list";

const TAKEN_ELSEWHERE =
  "Your seat in the rematch was taken on another device. Open “The link to my seats” from its front page, and follow that link here.";

/** Whether the seat that this browser was last offered in the rematch has a new link. */
async function isShutOut({ id, role: old, server }: LiveMatch): Promise<boolean> {
  const link = parseRoute(savedMatch(id).rematchLinks?.[old] ?? "");
  if (link.page !== "invitation") return false;
  const { match, role, secret } = link;
  return inspect(server, match, role, secret).then(
    () => false,
    async (error: unknown) =>
      refusedWith(error, Refusal_Code.WRONG_LINK) && !(await findOwnSeat(server, match, role)),
  );
}

/** Takes the seat in the rematch that follows from one in the finished match. */
async function takeSeat(
  { id, server, log, mate }: LiveMatch,
  role: Role,
  key?: string,
): Promise<Link> {
  const request = { case: "rematch", value: { match: id, role, key } } as const;
  const answer = await server.askUntilAnswered(request, "rematchLink");
  saveForRole(id, role, { rematchLinks: answer.link });
  const link = parseRoute(answer.link) as Link;
  if (role === Role.SPECTATOR) saveKey(link.match, role, link.secret);
  else if (!(await findOwnSeat(server, link.match, link.role))) {
    const old = allSeats(log.value?.info).find((it) => it.role === role && it.mate === mate.value);
    await claimSeat(server, link, old?.name).catch((error: unknown) => {
      throw refusedWith(error, Refusal_Code.ALREADY_CLAIMED) ? new Error(TAKEN_ELSEWHERE) : error;
    });
  }
  return link;
}

async function goToRematch(old: LiveMatch): Promise<void> {
  const { keys, both } = savedMatch(old.id);
  const other = both && sideOf(old.role) && SIDES.map(roleOf).find((role) => role !== old.role);
  const { match, role } = await takeSeat(old, old.role, old.key);
  if (other) {
    await takeSeat(old, other, keys[other]);
    saveMatch(match, () => ({ both }));
  }
  saveMatch(old.id, () => ({ rematched: true }));
  goTo(other ? hrefs.both(match) : hrefs.seat(match, role));
}

/** Offers a rematch with the sides swapped, which only a player can, or takes one up. */
export function RematchButton({ match }: { match: LiveMatch }) {
  const { run, busy, failure } = useAction();
  const offered = match.rematchOffered.value;
  const shut = useLoaded(() => isShutOut(match), [failure]);
  if (shut.value) return <p class="note">Your seat in the rematch has a new link.</p>;
  if (!offered && !sideOf(match.role)) return null;
  return (
    <>
      <button
        type="button"
        class={offered ? "suggested" : undefined}
        title="The same match again, with the sides swapped"
        aria-live="polite"
        disabled={busy}
        onClick={() => run(() => goToRematch(match))}
      >
        {offered ? "Join the rematch" : "Rematch"}
      </button>
      <FailureNote failure={failure} />
    </>
  );
}
