import { Role } from "@proto/basics";
import type { Invitation } from "@proto/wire";
import { useTitle } from "../app/alerts";
import { hrefs, redirect } from "../app/route";
import { savedMatch, saveKey } from "../app/saved";
import { claimSeat } from "../app/seats";
import { Picture } from "../map/Picture";
import { Connection } from "../net/connection";
import { Company } from "../panels/Company";
import { RoleName } from "../ui/Army";
import { useAction, useLoaded, useOwned } from "../ui/hooks";
import { DeadEnd, Loading, Page } from "../ui/Page";
import { Problem } from "../ui/Rules";
import { NameField, ScenarioFacts } from "./NewMatch";

interface Link {
  match: string;
  role: Role;
  secret: string;
}

const inspect = (server: Connection, { match, role, secret }: Link) =>
  server.insist({ case: "inspect", value: { match, role, secret } }, "invitation");

/** Saves a key that needs no claim, once the server has vouched for it, and goes to the table. */
async function adopt(server: Connection, link: Link): Promise<undefined> {
  await inspect(server, link);
  saveKey(link.match, link.role, link.secret);
  redirect(hrefs.seat(link.match, link.role));
}

async function follow(server: Connection, link: Link): Promise<Invitation | undefined> {
  if (link.role === Role.SPECTATOR) return adopt(server, link);
  const key = savedMatch(link.match).keys[link.role];
  // A key that no longer works gives way to the link, which may be a new one for a lost seat.
  const seated =
    key &&
    (await adopt(server, { ...link, secret: key }).then(
      () => true,
      () => false,
    ));
  return seated ? undefined : inspect(server, link);
}

/** Where a seat's private link leads. */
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
  const { complaint } = useLoaded(() => adopt(server, { match, role, secret: seatKey }), []);
  if (complaint) return <DeadEnd title="This link does not open a seat" complaint={complaint} />;
  return <Loading server={server} />;
}

/** Where a link leads. Looking claims nothing: that takes a click. */
export function InvitationPage(link: Link) {
  useTitle("An invitation");
  const { match, role, secret } = link;
  const server = useOwned(() => new Connection());
  const claim = useAction();
  const { value, complaint } = useLoaded(() => follow(server, link), []);
  if (complaint) return <DeadEnd title="This link does not open a seat" complaint={complaint} />;
  if (!value?.scenario || !value.match) return <Loading server={server} />;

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
        <Picture scenario={scenario} />
        <form class="stack" onSubmit={submit}>
          <h1>{scenario.title}</h1>
          <ScenarioFacts scenario={scenario} />
          <p>{scenario.description}</p>
          <Company info={value.match} scenario={scenario} />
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
              <Problem complaint={claim.complaint} />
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
