import { Role } from "@proto/basics";
import type { Invitation } from "@proto/wire";
import { useTitle } from "../browser/alerts";
import { hrefs, redirect } from "../browser/routes";
import { savedMatch, saveKey } from "../browser/saved-matches";
import { ScenarioPicture } from "../map/ScenarioPicture";
import { Connection } from "../net/connection";
import { SeatList } from "../panels/SeatList";
import { useAction, useLoaded, useOwned } from "../ui/hooks";
import { ErrorPage, LoadingPage, Page } from "../ui/Page";
import { RoleName } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";
import { NameField, ScenarioFacts } from "./NewMatchDialog";
import { claimSeat } from "./seats";

interface Link {
  match: string;
  role: Role;
  secret: string;
}

const inspect = (server: Connection, { match, role, secret }: Link) =>
  server.askUntilAnswered({ case: "inspect", value: { match, role, secret } }, "invitation");

/** Saves a key that needs no claim, once the server has accepted it, and opens the seat. */
async function openWithKey(server: Connection, link: Link): Promise<undefined> {
  await inspect(server, link);
  saveKey(link.match, link.role, link.secret);
  redirect(hrefs.seat(link.match, link.role));
}

async function followLink(server: Connection, link: Link): Promise<Invitation | undefined> {
  if (link.role === Role.SPECTATOR) return openWithKey(server, link);
  const key = savedMatch(link.match).keys[link.role];
  // A key that no longer works gives way to the link, which may be a new one for a lost seat.
  const seated =
    key &&
    (await openWithKey(server, { ...link, secret: key }).then(
      () => true,
      () => false,
    ));
  return seated ? undefined : inspect(server, link);
}

/** The page that a seat's private link opens. */
export function ResumePage({
  match,
  role,
  seatKey,
}: {
  match: string;
  role: Role;
  seatKey: string;
}) {
  const server = useOwned(() => new Connection());
  const { failure } = useLoaded(() => openWithKey(server, { match, role, secret: seatKey }), []);
  if (failure) return <ErrorPage title="This link does not open a seat" failure={failure} />;
  return <LoadingPage server={server} />;
}

/** The page that a seat's link opens. Opening it claims nothing: that takes a click. */
export function InvitationPage(link: Link) {
  useTitle("An invitation");
  const { match, role, secret } = link;
  const server = useOwned(() => new Connection());
  const claim = useAction();
  const { value, failure } = useLoaded(() => followLink(server, link), []);
  if (failure) return <ErrorPage title="This link does not open a seat" failure={failure} />;
  if (!value?.scenario || !value.match) return <LoadingPage server={server} />;

  const { scenario } = value;
  const holder = value.match.seats.find((seat) => seat.role === role && seat.claimed);
  const taken = holder && !savedMatch(match).claiming?.[role];
  const submit = (event: Event) => {
    event.preventDefault();
    claim.run(async () => {
      await claimSeat(server, match, role, secret);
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
              the match in that browser and choose “Open this seat on another device”.
            </p>
          ) : (
            <>
              <p>
                Your seat: <RoleName scenario={scenario} role={role} />
              </p>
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
