import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { ClientMessageSchema, ServerMessageSchema, type ListMatches } from "@proto/wire";
import { expectSound } from "../support/axe";
import { expect, PHONE, test, upload } from "../support/fixtures";
import { deployedMatch, deployedPlayers, type } from "../support/terminal";
import { rule } from "../support/umpiring";
import type { Visitor } from "../support/visitor";

async function rematch(visitor: Visitor, button: string): Promise<string> {
  const before = visitor.page.url();
  await visitor.press(button, visitor.dialog);
  await expect(visitor.page).not.toHaveURL(before);
  await expect(visitor.prompt).toBeVisible();
  return visitor.page.url();
}

test("a rematch swaps the sides, and everyone follows with no link sent", async ({
  visit,
  server,
}) => {
  const links = deployedMatch(server, "two-farms");
  const [red, other] = [await visit(PHONE, links.red), await visit({}, links.blue)];
  await red.concede();
  const finished = red.page.url();
  const next = await rematch(red, "Rematch");
  expect(next).toMatch(/\/blue$/);
  expect(await rematch(other, "Join the rematch")).toBe(next.replace(/blue$/, "red"));
  await red.openTab("Briefing");
  await expect(red.page.getByRole("tabpanel")).toContainText(
    /Austrians\s*Blue player.*Bavarians\s*Red player/,
  );
  await red.page.goto(finished);
  expect(await rematch(red, "Join the rematch")).toBe(next);

  const umpire = await visit();
  for (const role of ["spectator", "umpire"] as const) {
    await umpire.page.goto(links[role]);
    await expect(umpire.page).toHaveURL(finished.replace(/red$/, role));
    expect(await rematch(umpire, "Join the rematch")).toBe(next.replace(/blue$/, role));
  }

  // A second device needs the link to the player's seats.
  await other.page.evaluate(() => localStorage.clear());
  await other.page.goto(links.red);
  await other.press("Join the rematch", other.dialog);
  await expect(other.dialog.getByRole("alert")).toContainText("taken on another device");
  await red.page.goto(`${server.url}#seats`);
  await red.press("Make my link");
  await expect(red.page.getByText("This link is ready")).toBeVisible();
  await other.page.goto(await red.page.getByLabel("The link to my seats").inputValue());
  await other.press("Yes, it is mine");
  await other.page.getByRole("link", { name: /Rematch offered/ }).click();
  expect(await rematch(other, "Join the rematch")).toBe(next);

  await rule(umpire, "Give a lost seat a new link", { Side: "Bavarians" });
  await red.page.goto(finished);
  await expect(red.dialog).toContainText("Your seat in the rematch has a new link");
  await expect(red.page.getByRole("button", { name: "Join the rematch" })).toHaveCount(0);
  await red.page.goto(`${server.url}#`);
  await expect(red.page.getByRole("list", { name: "My matches" })).toContainText(
    /Two farms\s*Blue\s*This seat has a new link/,
  );
});

for (const [choice, seat] of [
  ["Both sides", /\/both$/],
  ["The computer", /\/blue$/],
] as const) {
  test(`one person has a rematch: ${choice}`, async ({ visit }) => {
    const player = await visit();
    await upload(player, "two-farms");
    await player.press(choice);
    await player.press("Create the match");
    // Someone who has both sides may be shown the result as either.
    await player.press("Menu");
    await player.dialog.getByText("Concede", { exact: true }).click();
    await player.press("Concede the match");
    expect(await rematch(player, "Rematch")).toMatch(seat);
    await player.ready();
  });
}

test("the archive is searched by player, scenario and local date", async ({ visit, server }) => {
  for (const scenario of ["two-farms", "three-houses"] as const)
    type(server, deployedPlayers(server, scenario).red, "concede", "yes");
  const timezoneId = "Pacific/Kiritimati";
  const visitor = await visit({ ...PHONE, timezoneId });
  const { page } = visitor;

  // Each first page is said to have another after it, which would otherwise take 51 matches.
  const asked: ListMatches[] = [];
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((frame) => {
      const { kind } = fromBinary(ClientMessageSchema, Buffer.from(frame));
      if (kind.case === "listMatches") asked.push(kind.value);
      real.send(frame);
    });
    real.onMessage((frame) => {
      const message = fromBinary(ServerMessageSchema, Buffer.from(frame));
      if (message.kind.case === "matches") message.kind.value.nextPage = Uint8Array.of(1);
      socket.send(Buffer.from(toBinary(ServerMessageSchema, message)));
    });
  });
  await page.reload();

  const titles = page.getByRole("list", { name: "The archive" }).locator("strong");
  async function search(terms: Record<string, string>, ...expected: string[]) {
    for (const [label, text] of Object.entries(terms))
      await page.getByRole("search").getByLabel(label).fill(text);
    await page.getByRole("search").getByLabel("Player").press("Enter");
    await expect(titles).toHaveText(expected);
  }
  const nowMs = Date.now();
  const day = (later: number) =>
    new Date(nowMs + later * 86_400_000).toLocaleDateString("sv", { timeZone: timezoneId });

  await expect(titles).toHaveText(["Three houses", "Two farms"]);
  await search({ Player: "pla" });
  await expect(page.getByText("No finished match fits")).toBeVisible();
  await search({ Player: " RED ", Scenario: "farms" }, "Two farms");
  await search({ "Ended up to": day(-2) });
  await search(
    { "Ended from": day(-1), "Ended up to": day(0), Scenario: "houses" },
    "Three houses",
  );
  await titles.click();
  await expect(page).toHaveURL(/replay/);
  await page.goBack();
  await expect(titles).toHaveText(["Three houses"]);
  await expect(page.getByRole("search").getByLabel("Scenario")).toHaveValue("houses");
  await search({ "Ended from": day(1) }, "Three houses");
  await expect(page.getByRole("alert")).toHaveText("The first date is after the second.");
  await expectSound(page, "searching the archive", "[role=search]");

  await page.getByRole("search").getByLabel("Player").fill("not searched for");
  await visitor.press("Show older matches");
  await expect.poll(() => asked.at(-1)?.page.length).toBe(1);
  const midnight = (date: string) => BigInt(Date.parse(`${date}T00:00+14:00`));
  expect(asked.at(-1)).toMatchObject({
    player: "RED",
    scenario: "houses",
    fromMs: midnight(day(-1)),
    untilMs: midnight(day(1)),
  });
});
