import { playedByBots } from "../support/bot-match";
import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, test } from "../support/fixtures";
import type { Visitor } from "../support/visitor";

const table = ({ page }: Visitor) =>
  page.getByRole("tabpanel").getByRole("table", { name: "Points" });
const cells = (visitor: Visitor, name: RegExp) =>
  table(visitor).getByRole("row", { name }).getByRole("cell");

test("the points stand as far as each side knows, from deployment to the result", async ({
  visit,
}) => {
  const { red, blue } = await seatAtFarms(visit);
  for (const player of [red, blue]) await player.openTab("Points");
  await expect(cells(blue, /West Farm/)).toHaveText(["? of 2", "0 of 2"]);
  await deployAtFarms(red, blue);
  await expect(cells(red, /If it ended now/)).toHaveText(["2", "0?"]);
  await expect(cells(blue, /If it ended now/)).toHaveText(["0?", "0"]);

  await blue.drag([22, 5], [22, 10]);
  await blue.confirm();
  await expect(cells(blue, /East Farm/)).toHaveText(["0 of 1", "1 of 1"]);
  await blue.select("Guard");
  await blue.choose(/Enter West Farm/);
  await blue.confirm();
  await expect(cells(blue, /West Farm seen held/)).toHaveText(["2? of 2", "0 of 2"]);

  for (const player of [blue, red, blue, red]) await player.endPhase();
  await expect(blue.dialog).toContainText(
    "Austrians won on buildings held at the end, by 2 points to 1.",
  );
  await blue.dialog.getByText("How the points were scored").click();
  await expect(blue.dialog.getByRole("row", { name: /West Farm/ })).toContainText(
    "held by Austrians",
  );
  await expect(blue.dialog.getByRole("row", { name: /Final score/ })).toHaveText(/21$/);
});

// One has an exit, and the others are fought to losses under each rule set.
for (const scenario of ["bypass", "hamlet", "market-town"]) {
  test(`the page's rows add up to the server's score at the end of ${scenario}`, async ({
    visit,
    server,
  }) => {
    const match = await playedByBots(server, scenario);
    const watcher = await visit();
    await watcher.page.goto(`${server.url}#${match}/replay/umpire/99999`);
    await watcher.openTab("Points");
    const final = (await cells(watcher, /Final score/).allInnerTexts()).map(Number);
    const sums = [];
    for (const column of [2, 3]) {
      const points = await table(watcher)
        .locator(`tr:not(.total) > :nth-child(${column}) b`)
        .allInnerTexts();
      sums.push(points.reduce((sum, text) => sum + Number(text), 0));
    }
    expect(sums).toEqual(final);
  });
}

for (const role of ["blue", "umpire"]) {
  test(`a replay as ${role} gives each side one score at every step`, async ({ visit, server }) => {
    const match = await playedByBots(server, "hamlet");
    const watcher = await visit();
    const { page, frames } = watcher;
    await page.goto(`${server.url}#${match}/replay/${role}/0`);
    await watcher.openTab("Points");
    const updates = frames.flatMap(({ kind }) =>
      kind.case === "history" ? kind.value.updates : [],
    );
    const scored = updates.flatMap(({ notices, events, points }) => [
      ...notices.map(() => undefined),
      ...events.map((_, at) => points[at === events.length - 1 ? at + 1 : at]),
    ]);
    const shown = [];
    for (const byServer of scored) {
      const { bar, tab } = await page.evaluate(() => {
        const texts = (selector: string) =>
          [...document.querySelectorAll(selector)].map(({ textContent }) => textContent ?? "");
        return {
          bar: texts(".legend .figures").flatMap((text) => /\S+(?= point)/.exec(text) ?? []),
          tab: texts(".total b"),
        };
      });
      // The bar has no score during deployment.
      if (bar.length > 0) {
        expect(bar).toEqual(tab);
        if (role === "umpire" && byServer)
          expect(bar.map(Number)).toEqual([byServer.red?.points, byServer.blue?.points]);
      }
      shown.push(...bar);
      await page.keyboard.press("ArrowRight");
    }
    expect(shown.length).toBeGreaterThan(scored.length);
    expect(shown.some((points) => points.endsWith("?"))).toBe(role === "blue");
  });
}
