import { follow, press } from "../../support/browser";
import { until } from "../clients/clients";
import { giveOrder, openPlay, takeSeat, testBalance } from "../clients/page";
import { scenarioFile } from "../scenarios/files";
import type { Script } from "./script";

export const PAGE_SCRIPTS: Record<string, Script> = {
  async "the page makes a match, and replays, downloads and forks one"(clients, find) {
    const page = await clients.page();
    await page.getByLabel("Upload your own scenario").setInputFiles(scenarioFile("inn"));
    await clients.untilAnswered("createMatch", () => press(page, "Create the match"));

    const replay = await clients.page(find("brigade: finished").spectator);
    await follow(replay.getByRole("dialog"), "Watch the replay");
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

  async "the page reviews a match, and reads its report"(clients, find) {
    const { spectator } = find("brigade: finished");
    const page = await clients.page(spectator);
    await follow(page.getByRole("dialog"), "Review the match");
    await page.getByRole("slider", { name: "Chance of winning" }).waitFor({ timeout: 0 });
    await page.goto(spectator.replace(/#(\w+).*/, "report.html#$1"));
    await until("the report has its review", () =>
      clients.proxy.answered.some(({ message }) => message.exportMatch?.reviewed),
    );
  },

  async "the editor checks a scenario and tests its balance"(clients) {
    await testBalance(clients, await clients.page(), scenarioFile("ford"));
  },
};
