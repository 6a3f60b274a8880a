import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PROGRAM, type Server } from "./server";

/** Has two bots play a stock scenario to its end. Returns the match's id. */
export async function playedByBots(server: Server, scenario: string): Promise<string> {
  const run = (...words: string[]) =>
    promisify(execFile)(PROGRAM, words, {
      env: { XDG_STATE_HOME: server.folder },
      maxBuffer: Infinity,
    });
  const { stdout } = await run("new", scenario, "--server", server.url, "--json");
  const { match, links } = JSON.parse(stdout) as {
    match: string;
    links: Record<"red" | "blue", string>;
  };
  await Promise.all([links.red, links.blue].map((link) => run("play", link, "--bot", "smart")));
  return match;
}
