// The terminal client, for the seats that a test needs no browser for.
import { spawnSync } from "node:child_process";
import { expect, scenarioFile } from "./fixtures";
import { PROGRAM, type Server } from "./server";

function run(server: Server, args: string[], input = ""): string {
  const env = { ...process.env, XDG_STATE_HOME: server.folder };
  const { status, stdout, stderr } = spawnSync(PROGRAM, args, { input, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Types lines at the seat that a link opens, and returns what is printed. */
export const type = (server: Server, link: string, ...lines: string[]) =>
  run(
    server,
    [link.includes("/umpire/") ? "watch" : "play", link],
    [...lines, "quit\n"].join("\n"),
  );

/** The link that opens in a browser a seat which the terminal holds. */
const privateLinkIn = (printed: string) => /http\S+\/key\/\S+/.exec(printed)?.[0] ?? "";

const DEPLOYMENTS = {
  "two-farms": {
    red: "deploy grenzers in west farm, guns at 15,21",
    blue: "deploy guard at 8,5, fusiliers at 22,5, reserve at 15,2",
  },
  "three-houses": {
    red: "deploy r1 x13 in cottage, r1 x7 in barn",
    blue: "deploy raiders at 7,5, scouts at 25,4.5",
  },
};

type Scenario = keyof typeof DEPLOYMENTS;

interface MadeMatch {
  links: Record<"red" | "blue" | "umpire" | "spectator", string>;
  seats: { side: string; link: string }[];
}

/** Makes a match of a stock scenario or a file. */
export function newMatch(server: Server, scenario: string, ...options: string[]) {
  const made = run(server, ["new", scenario, "--server", server.url, "--json", ...options]);
  return JSON.parse(made) as MadeMatch;
}

/** Claims a seat in the terminal, and returns the link that opens it in a browser too. */
export const privateLink = (server: Server, link: string) =>
  privateLinkIn(type(server, link, "link"));

/** Deploys both sides, leaving blue to move. The players' links are their private ones. */
export function deployedPlayers(server: Server, scenario: Scenario, ...options: string[]) {
  const { links } = newMatch(server, scenarioFile(scenario), ...options);
  const deploy = (side: "red" | "blue", name: string) =>
    run(
      server,
      ["play", links[side], "--name", name],
      `${DEPLOYMENTS[scenario][side]}\nlink\nquit\n`,
    );
  const [red, blue] = [deploy("red", "Red player"), deploy("blue", "Blue player")];
  expect(blue).toContain("Turn 1");
  return { ...links, red: privateLinkIn(red), blue: privateLinkIn(blue) };
}

/** A deployed match with clocks, whose umpire's link is a private one too. */
export function deployedMatch(server: Server, scenario: Scenario) {
  const links = deployedPlayers(server, scenario, "--clock", "2h");
  return { ...links, umpire: privateLink(server, links.umpire) };
}
