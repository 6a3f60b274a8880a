// Making matches and taking seats in them.
import { Role } from "@proto/basics";
import type { MatchCreated } from "@proto/wire";
import { absoluteUrl, hrefs, parseRoute } from "../browser/routes";
import { savedMatch, saveKey, saveMatch } from "../browser/saved-matches";
import { playerName } from "../browser/storage";
import type { Connection } from "../net/connection";
import { newSeatKey } from "../net/random";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Claims a seat. Its key is saved before it is sent, so that a lost answer cannot lose the seat.
 */
export async function claimSeat(server: Connection, match: string, role: Role, secret: string) {
  const key = savedMatch(match).claiming?.[role] ?? newSeatKey();
  saveMatch(match, ({ claiming }) => ({ claiming: { ...claiming, [role]: key } }));
  const name = playerName.value.trim();
  await server.askUntilAnswered(
    { case: "claim", value: { match, role, secret, key, name } },
    "done",
  );
  saveKey(match, role, key);
  saveMatch(match, ({ claimedWith }) => ({ claimedWith: { ...claimedWith, [role]: secret } }));
}

/** Gives a seat up, and keeps its new link in place of all that this browser held for it. */
export async function giveSeatBack(server: Connection, match: string, role: Role) {
  const { red, blue } = await server.askUntilAnswered(
    { case: "giveBack", value: { match, role, key: savedMatch(match).keys[role] } },
    "newLinks",
  );
  // This page's address reaches the server, as one made behind a tunnel may not.
  const link = absoluteUrl(new URL(red || blue).hash);
  saveMatch(match, ({ keys, claiming, claimedWith, deployments, links }) => ({
    keys: { ...keys, [role]: undefined },
    claiming: { ...claiming, [role]: undefined },
    claimedWith: { ...claimedWith, [role]: undefined },
    deployments: { ...deployments, [role]: undefined },
    links: { ...links, [role]: link },
  }));
  return link;
}

function secretOf(link = ""): string {
  const route = parseRoute(link);
  return route.page === "invitation" ? route.secret : "";
}

/** Where the maker of a match sits. A spectator takes no seat. */
export type Seating = Role | "both";

/** Saves a new match's links and seats its maker. Returns where to go next. */
export async function saveAndSeatCreator(
  server: Connection,
  created: MatchCreated,
  seating: Seating,
) {
  const { match } = created;
  // A server behind a tunnel makes loopback links, so they are remade with this page's address.
  const tunnelled = created.thisMachineOnly && !LOOPBACK.test(location.hostname);
  const thisMachineOnly = created.thisMachineOnly && !tunnelled;
  const reaching = (link = "") => (link && tunnelled ? absoluteUrl(new URL(link).hash) : link);
  const links: Partial<Record<Role, string>> = {
    [Role.RED]: reaching(created.links?.red),
    [Role.BLUE]: reaching(created.links?.blue),
    [Role.UMPIRE]: reaching(created.links?.umpire),
    [Role.SPECTATOR]: reaching(created.links?.spectator),
  };
  saveMatch(match, () => ({ links, thisMachineOnly, both: seating === "both" }));
  saveKey(match, Role.SPECTATOR, secretOf(links[Role.SPECTATOR]));
  for (const role of seating === "both" ? [Role.RED, Role.BLUE] : [seating]) {
    if (role !== Role.SPECTATOR) await claimSeat(server, match, role, secretOf(links[role]));
  }
  if (seating === "both") return hrefs.both(match);
  const awaitsGuests = [Role.RED, Role.BLUE, Role.UMPIRE].some((it) => it !== seating && links[it]);
  return awaitsGuests ? hrefs.links(match) : hrefs.seat(match, seating);
}
