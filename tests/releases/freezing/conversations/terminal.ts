import { join } from "node:path";
import { linkAt } from "../../support/release";
import { Webhook } from "../../support/webhook";
import { until } from "../clients/clients";
import { scenarioFile } from "../scenarios/files";
import type { Script } from "./script";

export const TERMINAL_SCRIPTS: Record<string, Script> = {
  async "the terminal makes, lists, replays and exports matches"(clients, find) {
    const { id } = find("brigade: finished");
    await clients.run("new", "hamlet", "--clock", "45m", "--unlisted", "--no-umpire");
    await clients.run("new", scenarioFile("ford"), "--computer", "blue", "--bot", "smart");
    await clients.run("new", scenarioFile("pale"), "--red-players", "3", "--deadline", "3d");
    await clients.run("new", scenarioFile("heath"), "--blue-players", "2", "--computer", "blue2");
    await clients.run("matches");
    await clients.run("matches", "--player", "smart bot", "--from", "2020-01-01");
    await clients.run("matches", "--scenario", "ford");
    await clients.run("replay", id, "--as", "red");
    await clients.run("report", id, "--no-review", "-o", join(clients.folder, "report.html"));
    for (const group of ["brigade", "skirmish", "battle", "siege"]) {
      await clients.run("fork", find(`${group}: finished`).id, "--turn", "2");
    }
  },

  async "the host deletes, imports, reseats and ends matches"(clients, find) {
    const file = join(clients.folder, "match.garrison");
    const { id } = find("brigade: finished");
    await clients.run("export", id, "-o", file);
    await clients.run("delete", id);
    await clients.run("import", file);
    await clients.run("reseat", find("table: paused").id, "umpire", "--reason", "A lost link");
    await clients.run("reseat", find("teams: with a question for a team-mate").id, "blue2");
    await clients.run("end", find("table: paused").id, "--winner", "red");
    await clients.runOnLink("rematch", find("table: paused").red);
  },

  async "players type orders and acts in the terminal"(clients, find) {
    const unseated = find("table: nobody seated");
    await clients.type(unseated.red, "deploy");
    await clients.type(unseated.blue, "deploy");
    await clients.typeRequest(unseated.blue, "preview move b2 south 1", "askPreview");
    for (const line of ["move b2 south 1", "end", "say Your move", "takeback"]) {
      await clients.type(unseated.blue, line);
    }
    await clients.type(unseated.red, "refuse");
    await clients.type(unseated.blue, "concede");
    await clients.type(find("table: with an order that can be undone").blue, "undo");
    await clients.type(find("table: with a take-back awaiting its answer").blue, "agree");
    await clients.type(find("table: with blue's clock at zero").red, "claim");
    await clients.type(find("by turns: with blue's deadline passed").red, "claim");
    await clients.typeRequest(find("table: against the strong bot").blue, "hint", "askHint");
  },

  async "a team plays in the terminal"(clients, find) {
    const team = find("teams: with a command handed out, an order to undo and a player ready");
    await clients.type(team.blue3, "unready");
    await clients.type(team.blue3, "arrive");
    await clients.type(team.blue2, "together b2 b3 north 1 with The Prince");
    await clients.type(team.blue2, "tell side Follow me");
    await clients.type(team.blue, "hand b4 to blue3");
    await clients.type(find("teams: with a seat listed as open").red, "computer red2");
  },

  async "an umpire types every ruling in the terminal"(clients, find) {
    const rulings = {
      "table: after a whisper, dice, points, turns and time from the umpire": [
        ...["pause", "resume", "whisper blue Look north", "roll d6 for red", "turns -1"],
        ...["points blue -1 because they dawdled", "clock red -5m", "reveal Mill to blue"],
        ...["correct b1 shaken", "put b2 in Granary", "skip blue", "reseat blue", "finish draw"],
      ],
      "battle: with troops due": [
        ...["reschedule b5 turn 2", "general Van at 28,20", "correct b1 removed"],
        "bring back b1 at 8,3",
      ],
      "siege: after joining a leader, fighting a fire and casting a ward": [
        ...["unward Pale 1", "correct r2 joins none", "fire gate lit", "fire gate out"],
        ...["ladder Pale 1 up", "ladder Pale 1 down", "damage Hall to 1"],
      ],
      "brigade: with a brigade routing": ["rewind turn 1"],
    };
    for (const [name, lines] of Object.entries(rulings)) {
      for (const line of lines) await clients.type(find(name).umpire, line);
    }
    const { umpire } = find("table: after a reseat");
    await clients.typeRequest(umpire, "preview reveal Mill to blue", "askRulingPreview");
    await clients.typeRequest(umpire, "links", "askNewLinks");
  },

  async "the terminal lists, gives back and carries seats"(clients, find, { saved }) {
    const { blue } = find("table: one seat claimed");
    await clients.run("open");
    await clients.runOnLink("open", blue);
    await clients.run("open");
    await clients.runOnLink("open", blue, "--withdraw");
    await clients.runOnLink("give-back", find("table: one seat claimed").red);
    await clients.runOnLink("rematch", find("teams: finished, with a rematch offered").spectator);
    await clients.runOnLink(
      "seats",
      linkAt(clients.proxy.url, saved.terminal.seatsLink),
      "--replace",
    );
  },

  async "the terminal sets notices, and they are sent"(clients, find, { webhook }) {
    const { red, blue } = find("by turns: a club's own scenario, with notices for red");
    await clients.runOnLink("notify", blue, `${Webhook.url}/blue`, "--test");
    await clients.runOnLink("notify", blue, "--remove");
    await clients.runOnLink("notify", red);
    await clients.type(blue, "end");
    await until("red is told", () => webhook.notices.some((notice) => notice.startsWith("/red")));
  },
};
