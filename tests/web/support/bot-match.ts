import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PROGRAM, type Server } from "./server";

/** Has two bots play a stock scenario to its end from the terminal. Returns the match's id. */
export async function playedByBots(server: Server, scenario: string): Promise<string> {
  const env = {
    ...process.env,
    HOME: server.folder,
    XDG_STATE_HOME: "",
    XDG_DATA_HOME: "",
    XDG_CONFIG_HOME: "",
  };
  const run = (...words: string[]) =>
    promisify(execFile)(PROGRAM, words, { env, maxBuffer: 2 ** 26 });
  const { stdout } = await run("new", scenario, "--server", server.url, "--clock", "45m", "--json");
  const made = JSON.parse(stdout) as { match: string; links: { red: string; blue: string } };
  const play = (link: string) => run("play", link, "--bot", "smart", "--seed", "1", "--json");
  await Promise.all([play(made.links.red), play(made.links.blue)]);
  return made.match;
}
