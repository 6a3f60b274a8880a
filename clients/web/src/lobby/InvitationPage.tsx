import { Role } from "@proto/basics";
import type { Invitation } from "@proto/wire";
import { useTitle } from "../browser/alerts";
import { hrefs, redirect } from "../browser/routes";
import { savedMatch, saveKey } from "../browser/saved-matches";
import { claimSeat, type Link } from "../club/claim";
import { findOwnSeat } from "../club/seat-list";
import { ScenarioPicture } from "../map/ScenarioPicture";
import { roleOf, sideOf, SIDES } from "../model/sides";
import { allSeats, seatName } from "../model/teams";
import { Connection, type Failure } from "../net/connection";
import { inspect } from "../net/inspect";
import { SeatList } from "../panels/SeatList";
import { useAction, useLoaded, useOwned } from "../ui/hooks";
import { ErrorPage, LoadingPage, Page } from "../ui/Page";
import { Emblem, roleName } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";
import { NameField } from "./IdentityFields";
import { ScenarioFacts } from "./ScenarioFacts";
import { noteIfOpen } from "./seats";

const nameOfSeat = ({ scenario, mate }: Invitation, role: Role) =>
  seatName(roleName(scenario, role), mate);

const inTeam = ({ match }: Invitation, role: Role) =>
  match?.mates.some((seat) => seat.role === role);

/**
 * Whether this browser already has the seat that a link opens. It holds one key for each role, so
 * it is an error if it has another seat of the same side.
 */
async function holdsSeat(server: Connection, { match, role, secret }: Link): Promise<boolean> {
  const held = await findOwnSeat(server, match, role);
  if (!held || !inTeam(held, role)) return !!held;
  const linked = await inspect(server, match, role, secret);
  if (linked.mate === held.mate) return true;
  throw new Error(
    `The link is for ${nameOfSeat(linked, role)}, but this browser holds ${nameOfSeat(held, role)}, ` +
      "and can hold only one seat of a side. Pass the link on, or open it in another browser or a " +
      "private window.",
  );
}

/** Saves a key that needs no claim, once the server has accepted it, and opens the seat. */
async function openWithKey(server: Connection, link: Link): Promise<undefined> {
  const { match, role, secret } = link;
  await inspect(server, match, role, secret);
  const held = role !== Role.SPECTATOR && (await holdsSeat(server, link));
  // A key that was borrowed from the seat list may die with it, so any other is preferred.
  if (!held || savedMatch(match).borrowed?.[role] !== undefined) saveKey(match, role, secret);
  redirect(hrefs.seat(match, role));
}

/** The name of a player's seat that this person has in the match already, in another role. */
async function otherSeat(server: Connection, { match, role }: Link) {
  for (const other of SIDES.map(roleOf)) {
    const held =
      other !== role && savedMatch(match).keys[other] && (await findOwnSeat(server, match, other));
    if (held) return nameOfSeat(held, other);
  }
}

async function followLink(server: Connection, link: Link) {
  const { match, role, secret } = link;
  if (role === Role.SPECTATOR) return openWithKey(server, link);
  // A key that no longer works gives way to the link, which may be a new one for a lost seat.
  if (!(await holdsSeat(server, link)))
    return {
      ...(await inspect(server, match, role, secret)),
      playing: await otherSeat(server, link),
    };
  redirect(hrefs.seat(match, role));
}

const LinkError = ({ link: { match, role }, failure }: { link: Link; failure: Failure }) => (
  <ErrorPage title="This link does not open a seat" failure={failure}>
    {savedMatch(match).keys[role] && (
      <a class="button" href={hrefs.seat(match, role)}>
        Go to the seat that I have
      </a>
    )}
  </ErrorPage>
);

/** The page that a seat's private link opens. Its `secret` is the seat's key. */
export function ResumePage(link: Link) {
  const server = useOwned(() => new Connection());
  const { failure } = useLoaded(() => openWithKey(server, link), []);
  return failure ? <LinkError link={link} failure={failure} /> : <LoadingPage server={server} />;
}

/** The page that a seat's link opens. Opening it claims nothing: that takes a click. */
export function InvitationPage(link: Link) {
  useTitle("An invitation");
  const { match, role } = link;
  const server = useOwned(() => new Connection());
  const claim = useAction();
  const { value, failure } = useLoaded(() => followLink(server, link), []);
  if (failure) return <LinkError link={link} failure={failure} />;
  if (!value?.scenario || !value.match) return <LoadingPage server={server} />;

  const { scenario, mate, playing } = value;
  const holder = allSeats(value.match).find(
    (seat) => seat.role === role && seat.mate === mate && seat.claimed,
  );
  const taken = holder && !savedMatch(match).claiming?.[role];
  const submit = (event: Event) => {
    event.preventDefault();
    claim.run(async () => {
      // The seat can be taken without knowing this.
      await noteIfOpen(server, link).catch(() => undefined);
      // Another tab may have taken a seat since this page was opened.
      if (!(await holdsSeat(server, link))) await claimSeat(server, link);
      redirect(hrefs.seat(match, role));
    });
  };
  return (
    <Page server={server}>
      <section class="card beside">
        <ScenarioPicture scenario={scenario} />
        <form class="stack" onSubmit={submit}>
          <h1>{scenario.title}</h1>
          <ScenarioFacts scenario={scenario} />
          <p>{scenario.description}</p>
          <SeatList info={value.match} scenario={scenario} />
          {taken ? (
            <p class="problem" role="alert">
              This seat has been claimed{holder.name && ` by ${holder.name}`}. If that was you, open
              the link to your seats here, or open the match in that browser and choose “Open this
              seat on another device”.
            </p>
          ) : (
            <>
              <p>
                Your seat: <Emblem side={sideOf(role)}>{nameOfSeat(value, role)}</Emblem>
                {inTeam(value, role) && (mate ? ", in a team" : ", the team’s commander")}
              </p>
              {playing && (
                <p class="note">
                  You already play {playing} in this match. With this seat too, you will see both
                  sides’ secrets.
                </p>
              )}
              <NameField />
              <FailureNote failure={claim.failure} />
              <button class="primary" disabled={claim.busy}>
                Take this seat
              </button>
            </>
          )}
        </form>
      </section>
    </Page>
  );
}
