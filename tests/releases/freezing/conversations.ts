// What the release's clients are made to do on a copy of the frozen store.
import { join } from "node:path";
import type { LinksJson } from "@released/wire";
import { answerKind, requestKind } from "../support/messages";
import type { Conversation, FrozenMatch } from "../support/release";
import type { Clients } from "./clients";
import { giveOrder, openPlay, press, takeSeat } from "./page";
import type { Sent } from "./proxy";
import { scenarioFile } from "./stops";

/** Finds a frozen match by name, and gives the link by which each role gets in. */
type Find = (name: string) => Record<"id" | "awaited" | keyof LinksJson, string>;

export function finderFor(matches: FrozenMatch[], url: string): Find {
  return (name) => {
    const match = matches.find((match) => match.name === name);
    if (!match) throw new Error(`No frozen match is named "${name}".`);
    const linkOf = (word: string) => {
      const role = match.roles.find(({ link }) => link?.includes(`/${word}/`));
      if (role?.seat && word !== "spectator") {
        return `${url}/#${match.id}/${word}/key/${role.seat.key}`;
      }
      return role?.link?.replace(/^[^#]*/, `${url}/`) ?? "";
    };
    return {
      id: match.id,
      awaited: linkOf(match.status.awaited?.[0] === "SIDE_RED" ? "red" : "blue"),
      red: linkOf("red"),
      blue: linkOf("blue"),
      umpire: linkOf("umpire"),
      spectator: linkOf("spectator"),
    };
  };
}

export const SCRIPTS: Record<string, (clients: Clients, find: Find) => Promise<void>> = {
  async "the terminal makes, lists, replays and exports matches"(clients, find) {
    const { id } = find("brigade: finished");
    await clients.run("new", "hamlet", "--clock", "45m", "--unlisted", "--no-umpire");
    await clients.run("new", scenarioFile("ford"), "--computer", "blue");
    await clients.run("matches");
    await clients.run("replay", id, "--as", "red");
    await clients.run("report", id, "-o", join(clients.folder, "report.html"));
    await clients.run("fork", id, "--turn", "2");
    await clients.run("fork", find("skirmish: finished").id, "--turn", "2");
  },

  async "the host deletes, imports, reseats and ends matches"(clients, find) {
    const file = join(clients.folder, "match.garrison");
    const { id } = find("brigade: finished");
    await clients.run("export", id, "-o", file);
    await clients.run("delete", id);
    await clients.run("import", file);
    await clients.run("reseat", find("brigade: paused").id, "umpire", "--reason", "A lost link");
    await clients.run("end", find("skirmish: paused").id, "--winner", "red");
  },

  async "players type orders and acts in the terminal"(clients, find) {
    const unseated = find("brigade: nobody seated");
    await clients.type(unseated.red, "deploy");
    await clients.type(unseated.blue, "deploy");
    await clients.untilAnswered("askPreview", () =>
      clients.terminal(unseated.blue).stdin?.write("preview move b2 south 1\n"),
    );
    await clients.type(unseated.blue, "move b2 south 1");
    await clients.type(unseated.blue, "end");
    await clients.type(unseated.blue, "say Your move");
    await clients.type(unseated.blue, "takeback");
    await clients.type(unseated.blue, "concede");
    await clients.type(find("skirmish: with an order that can be undone").blue, "undo");
    await clients.type(find("brigade: with a take-back awaiting its answer").blue, "agree");
    await clients.type(find("skirmish: with a take-back awaiting its answer").blue, "refuse");
    await clients.type(find("brigade: with blue's clock at zero").red, "claim");
  },

  async "an umpire types every ruling in the terminal"(clients, find) {
    const rulings = {
      "brigade: after a whisper": [
        ...["pause", "resume", "whisper blue Look north", "reveal Mill to blue"],
        ...["correct b1 shaken", "put b2 in Granary", "skip blue", "reseat blue", "finish draw"],
      ],
      "skirmish: after a whisper": ["damage Kitchen to 1", "correct b3 fleeing"],
      "skirmish: with clocks": ["rewind turn 1"],
    };
    for (const [name, lines] of Object.entries(rulings)) {
      for (const line of lines) await clients.type(find(name).umpire, line);
    }
  },

  async "the page makes a match, and replays, downloads and forks one"(clients, find) {
    const page = await clients.page();
    await page.getByLabel("Upload your own scenario").setInputFiles(scenarioFile("inn"));
    await clients.untilAnswered("createMatch", () => press(page, "Create the match"));

    const replay = await clients.page(find("brigade: finished").spectator);
    await replay.getByRole("dialog").getByRole("link", { name: "Watch the replay" }).click();
    await replay.getByRole("tab", { name: "Record" }).click();
    await clients.untilAnswered("exportMatch", () => press(replay, "Download the match file"));
    await press(replay, "Next turn");
    await press(replay, "What if? Play on from here");
    await clients.untilAnswered("createMatch", () => press(replay, "Create the match"));
  },

  async "players and an umpire play on the page"(clients, find) {
    const links = find("skirmish: nobody seated");
    const { blue } = await openPlay(clients, links);
    await clients.untilAnswered("ping", () => blue.evaluate('dispatchEvent(new Event("online"))'));
    const umpire = await takeSeat(clients, links.umpire);
    for (const button of ["Pause", "Resume"]) {
      await clients.untilAccepted(button, () => press(umpire, button));
    }
    for (const name of ["placing, after a charge", "storming, after a charge"]) {
      await giveOrder(clients, await clients.page(find(`skirmish: ${name}`).awaited), /^Confirm/);
    }
  },

  async "the editor checks a scenario and tests its balance"(clients) {
    const page = await clients.page();
    await page.getByRole("link", { name: "Make a scenario" }).click();
    await page.getByLabel("Open a file").setInputFiles(scenarioFile("ford"));
    await press(page, "Test the balance");
    await press(page, "10 games");
    await clients.untilAnswered("testBalance", () => press(page, "Run"));
  },
};

/** Leaves out frames about matches made along the way, whose ids will never come again. */
export function describeConversation(name: string, answered: Sent[]): Conversation {
  const made = answered.flatMap(({ answer }) => answer?.matchCreated?.match ?? []);
  const repeatable = answered.filter(({ message, socket }) => {
    const text = JSON.stringify([message, socket.seat]);
    return !made.some((id) => text.includes(id));
  });
  const sockets = [...new Set(repeatable.map(({ socket }) => socket))];
  const exchanges = repeatable.map(({ socket, message, frame, answer }) => ({
    connection: sockets.indexOf(socket),
    kind: requestKind(message),
    frame,
    answer: answerKind(answer ?? {}),
  }));
  return { name, exchanges };
}
