import { Role } from "@proto/basics";
import type { Scenario } from "@proto/scenario";
import { useTitle } from "../browser/alerts";
import { hrefs } from "../browser/routes";
import { savedMatch, type SavedMatch } from "../browser/saved-matches";
import { ScenarioPicture } from "../map/ScenarioPicture";
import { ROLES } from "../model/sides";
import { Connection } from "../net/connection";
import { CopyField } from "../ui/CopyField";
import { useLoaded, useOwned } from "../ui/hooks";
import { ErrorPage, LoadingPage, Page } from "../ui/Page";
import { RoleName, roleName } from "../ui/Roles";

const PURPOSE: Partial<Record<Role, string>> = {
  [Role.UMPIRE]: "sees both sides’ secrets",
  [Role.SPECTATOR]: "for any number, who see only what both players know",
};

/** The links that the maker of a match has to send. */
export function LinksToSend({ saved, scenario }: { saved: SavedMatch; scenario?: Scenario }) {
  const toSend = ROLES.filter((role) => role === Role.SPECTATOR || !saved.keys[role]);
  return (
    <>
      {toSend.map((role) => {
        const link = saved.links?.[role];
        return link ? (
          <div key={role} class="field">
            <span>
              <RoleName scenario={scenario} role={role} />{" "}
              <span class="quiet">{PURPOSE[role] ?? "for one player, who claims it"}</span>
            </span>
            <CopyField label={`Link for ${roleName(scenario, role)}`} text={link} />
          </div>
        ) : null;
      })}
      {saved.thisMachineOnly && (
        <p class="note">
          These links work on this machine only. To play across a network, start the server with{" "}
          <code>garrison serve --listen 0.0.0.0:8080</code>.
        </p>
      )}
    </>
  );
}

export function LinksPage({ match }: { match: string }) {
  useTitle("Send the links");
  const server = useOwned(() => new Connection());
  const saved = savedMatch(match);
  const role = ROLES.find((held) => saved.keys[held]) ?? Role.SPECTATOR;
  const request = { match, role, secret: saved.keys[role] };
  const { value, failure } = useLoaded(
    () => server.askUntilAnswered({ case: "inspect", value: request }, "invitation"),
    [],
  );
  if (failure)
    return <ErrorPage title="This browser has no links for that match" failure={failure} />;
  if (!value?.scenario) return <LoadingPage server={server} />;
  return (
    <Page server={server}>
      <section class="card beside">
        <ScenarioPicture scenario={value.scenario} />
        <div class="stack">
          <h1>{value.scenario.title}</h1>
          <p>The match is made. Send each link to the person that it is for.</p>
          <LinksToSend saved={saved} scenario={value.scenario} />
          <a class="button primary" href={hrefs.seat(match, role)}>
            Go to the table
          </a>
        </div>
      </section>
    </Page>
  );
}
