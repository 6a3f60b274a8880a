import { expectSound } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { beginAtRidge, expectPlaces, placeOf, seatAtRidge } from "../support/ridge";
import { makeTheRuling, rule } from "../support/umpiring";
import type { Visitor } from "../support/visitor";

const timetable = ({ page }: Visitor, army: string) =>
  page.getByRole("region", { name: `Timetable for ${army}` });

test("set-up and timetables are shown to their own side and the umpire", async ({ visit }) => {
  const { red, blue, links } = await seatAtRidge(visit);
  const umpire = await visit();
  await umpire.takeSeat(links.umpire, "Umpire");
  await umpire.openTab("Briefing");

  await expect(blue.orders).toContainText("You have nothing to deploy");
  await expect(red.orders.getByRole("region", { name: "Already in place" })).toContainText(
    "Jagers Farm",
  );
  await red.drag([22, 24], [22, 27]);
  await expectPlaces(red, { Grenadiers: [22, 24] });
  await expect(timetable(red, "Allies")).toContainText("From turn 3, on a roll of 4 or more");
  await expect(timetable(blue, "French")).toContainText("Flank march Turn 2, from the east");
  await expect(timetable(red, "French")).toBeHidden();
  await expect(timetable(blue, "Allies")).toBeHidden();
  for (const army of ["Allies", "French"]) await expect(timetable(umpire, army)).toBeVisible();
  await expect(red.page.locator(".map .entry")).toHaveClass([/red/]);
  await expect(umpire.page.locator(".map .entry")).toHaveCount(2);

  await expectSound(red.page, "Deployment with a timetable");

  await red.ready();
  await blue.ready();
  await expect(red.page.getByRole("heading", { level: 1 })).toContainText(
    "Turn 1 of 3, and up to 2 more",
  );
  for (const visitor of [blue, umpire])
    await expect(visitor.page.getByRole("list", { name: "Command points" })).toBeVisible();
  await expect(red.page.getByRole("list", { name: "Command points" })).toBeHidden();
  await red.openTab("Troops");
  await expect(red.page.locator(".roster")).toContainText("Cuirassiers out of sight, or yet to");

  await rule(umpire, "Reschedule an arrival", { "Troops to come": "Cossacks (Allies)", Turn: "2" });
  await expect(red.page.locator(".roster")).toContainText("Cossacks to come: turn 2, from the");
  await rule(umpire, "Correct a formation", { Troops: "Fusiliers in the open", Formation: "line" });
  await expect(red.page.locator(".roster")).toContainText("Fusiliers formed · in line");
  await umpire.drag(await placeOf(umpire, "Marshal"), [10, 5]);
  await makeTheRuling(umpire);
  await expectPlaces(red, { Marshal: [10, 5] });
  await rule(umpire, "Correct a general’s points", {
    General: "Marshal, Centre",
    "Points left": "0",
  });
  await expect(blue.troops("Fusiliers")).toHaveClass(/spent/);
  const unpaid = "Too few points for an order: Voltigeurs, Fusiliers, Horse Guns.";
  await expect(blue.orders).toContainText(unpaid);
  await blue.press(/^End /, blue.orders);
  await expect(blue.orders).toContainText(new RegExp(`End the move\\?.*${unpaid}`));
  await blue.select("Fusiliers");
  await blue.hit(blue.orders.getByRole("link", { name: "B20" }));
  await expect(blue.dialog).toContainText("B20 Generals");
});

test("a player forms line, spends points, moves a general and marches on", async ({ visit }) => {
  const { red, blue } = await beginAtRidge(visit);
  const points = blue.page.getByRole("list", { name: "Command points" });
  const given = Number(await points.locator("b").innerText());

  await blue.select("Voltigeurs");
  await blue.choose(/line/);
  await blue.drag([16, 6], [16, 8.7]);
  await expect(blue.page.getByLabel("Distance")).toContainText("of 3″");
  await expect(points).toContainText(`${given} → ${given - 1}`);
  await blue.confirm();
  await expect(points).toContainText(`${given - 1} of ${given}`);
  await blue.openTab("Troops");
  await expect(blue.page.locator(".roster")).toContainText("Voltigeurs formed · in line");
  await blue.openTab("Points");
  const sheet = blue.page.getByRole("table", { name: "Points" });
  await expect(sheet.getByRole("row", { name: "Meadow" })).toContainText(/held by French.*5 of 5/);
  await expect(sheet.getByRole("row", { name: "Crest" })).toContainText("held by Allies");

  await blue.drag(await placeOf(blue, "Marshal"), [25, 3]);
  await blue.confirm();
  await expectPlaces(red, { Marshal: [25, 3] });
  await blue.endPhase();
  await red.endPhase();

  await expect(blue.orders.getByRole("heading", { name: "Troops arrive" })).toBeVisible();
  await expect(blue.page.locator(".troops.ghost")).toHaveCount(2);
  await expectSound(blue.page, "An arrival");
  await blue.drag(await placeOf(blue, "Carabiniers"), [43, 3]);
  for (let turn = 0; turn < 2; turn++) await blue.press("Turn right");
  const facing = await blue.orders.getByRole("group", { name: "Facing" }).innerText();
  await blue.confirm();
  await expectPlaces(red, { Carabiniers: [43, 3] });
  await expect(red.troops("Cuirassiers")).toBeAttached();
  const thing = await red.troops("Carabiniers").getAttribute("data-thing");
  await expect(red.page.locator(`.troops[data-thing="${thing}"]`)).toHaveAttribute(
    "transform",
    new RegExp(`rotate\\(${/\d+/.exec(facing)?.[0]}\\)`),
  );
});

test("an arrival that is dragged too far stops short, and stays in hand over a reload", async ({
  visit,
}) => {
  const { red, blue } = await beginAtRidge(visit);
  await blue.endPhase();
  await red.endPhase();
  await expect(blue.page.locator(".troops.ghost")).toHaveCount(2);

  await blue.drag(await placeOf(blue, "Carabiniers"), [27, 6]);
  await blue.page.reload();
  await expect(blue.orders.getByRole("button", { pressed: true })).toHaveText("Carabiniers");
  await blue.confirm();
  await expectPlaces(red, { Carabiniers: [38, 6] });
});

test("an entry's label leaves out those who come later", async ({ visit }) => {
  const french = await visit();
  const { page } = french;
  await french.press("Play the computer", page.locator("article", { hasText: "Aspern-Essling" }));
  await french.press("Create the match");
  await expect(page.locator(".entry-name")).toHaveText("Carra Saint-Cyr's Divisionturn 2?");
});

test("a refusal leaves out what the arm never does, and a target is named in full", async ({
  visit,
}) => {
  const { blue } = await beginAtRidge(visit, PHONE);
  const reasons = blue.orders.locator("footer p");
  await blue.press("Lancers", blue.orders);
  await blue.pointAt([22, 24]);
  await expect(reasons).toHaveText([/cannot reach/]);

  await blue.press("Deselect");
  await blue.press("Horse Guns", blue.orders);
  await blue.choose(/Fire at Grenadiers/);
  const label = blue.page.locator(".label", { has: blue.page.locator(".chip.targeted") });
  await expect(label).toContainText("Grenadiers");
  await expect(label).toBeVisible();
  await expect(label).toHaveAttribute("data-form", "0");
});

test("a phone shows the choice of formation without scrolling", async ({ visit }) => {
  const { blue } = await beginAtRidge(visit, PHONE);
  await blue.select("Voltigeurs");
  await blue.choose(/line/);
  await expect(blue.orders).toContainText("Voltigeurs forms line");
  await expect(blue.orders.getByRole("button", { name: "Square" })).toBeInViewport({ ratio: 0.9 });
});

test("a tap names ground by its true shape", async ({ visit }) => {
  const { red } = await beginAtRidge(visit);
  const note = red.page.locator(".map .about");
  for (const [spot, words] of [
    [[29, 25], /Ridge.*Hill, 2 storeys high/],
    [[16, 19], /Hedge.*T12/],
    [[8, 13], /Mill brook.*Stream/],
    [[23.5, 22.5], /Crest.*Worth 3 points.*Held by Allies/],
  ] as const) {
    await red.pointAt([...spot]);
    await expect(note).toContainText(words);
    await red.pointAt([2, 30]);
    await expect(note).toBeHidden();
  }
  // This is within the wood's bounds, but in the bay of its outline.
  await red.pointAt([42, 31.5]);
  await expect(note).toBeHidden();
  await red.pointAt([42, 27]);
  await expect(note).toContainText("Copse");
});
