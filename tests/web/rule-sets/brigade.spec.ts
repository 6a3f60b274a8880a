import { Side } from "@proto/basics";
import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, test } from "../support/fixtures";
import { garrisonsSentTo, wordsSentTo } from "../support/frames";

test("a brigade match is played by clicks, umpired and replayed", async ({ visit }) => {
  const { red, blue, links } = await seatAtFarms(visit);
  const umpire = await visit();
  await umpire.takeSeat(links.umpire, "Umpire");
  await deployAtFarms(red, blue);

  await test.step("the garrison is on the umpire's page, and not in the enemy's frames", async () => {
    await expect(umpire.section("West Farm")).toContainText("Grenzers");
    await expect(umpire.page.getByRole("row", { name: /West Farm/ })).toContainText(
      /Grenzers.*unknown/,
    );
    await expect(red.section("West Farm")).toContainText("hidden");
    await expect(red.section("West Farm").getByLabel("Occupation 3 of 3")).toBeVisible();
    await expect(blue.section("West Farm").getByLabel("unknown")).toBeVisible();
    expect(garrisonsSentTo(umpire, Side.RED)).not.toEqual([]);
    expect(garrisonsSentTo(blue, Side.RED)).toEqual([]);
    expect(wordsSentTo(umpire)).toContain("marigold");
    expect(wordsSentTo(blue)).not.toContain("marigold");
  });

  await test.step("the umpire can see the table as a side does", async () => {
    await umpire.press("Bavarians");
    await expect(umpire.section("West Farm")).not.toContainText("Grenzers");
    await umpire.press("Umpire");
  });

  await test.step("an illegal move says why, and links to the rule", async () => {
    await blue.drag([15, 2], [15, 15]);
    await expect(blue.orders.getByRole("button", { name: /^Confirm/ })).toBeDisabled();
    const rule = blue.orders.getByRole("alert").getByRole("link");
    const id = await rule.innerText();
    await rule.click();
    await expect(blue.dialog.getByRole("heading", { level: 3 })).toContainText(`${id} `);
    await blue.press("Close");
  });

  await test.step("a drag moves, and shows the distance", async () => {
    await blue.drag([15, 2], [15, 6]);
    await expect(blue.page.getByLabel("Distance")).toHaveText("4″ of 6″");
    await blue.confirm();
    await expect(red.log).toContainText("Reserve");
  });

  await test.step("an entry is announced", async () => {
    await blue.select("Fusiliers");
    await blue.choose(/Enter East Farm/);
    await blue.confirm();
    await expect(blue.section("East Farm").getByLabel("Occupation 0 of 3")).toBeVisible();
    await expect(red.section("East Farm")).toContainText("Fusiliers");
  });

  await test.step("a reload in mid-turn costs nothing", async () => {
    const told = await blue.log.innerText();
    await blue.page.reload();
    await expect(blue.log).toHaveText(told, { useInnerText: true });
    await expect(blue.orders.getByRole("listitem")).toHaveText(["Guard"]);
    await expect(blue.page).toHaveTitle(/Your turn/);
    await expect(red.page).not.toHaveTitle(/Your turn/);
  });

  await test.step("an assault shows its odds first, and its dice after", async () => {
    await blue.select("Guard");
    await blue.choose(/Attack West Farm on the south face/);
    await expect(blue.orders.getByRole("table", { name: "The whole combat" })).toContainText(
      /driven off.*16\.7%/,
    );
    await expect(blue.orders.locator(".note").first()).toBeVisible();
    await blue.confirm();
    await blue.endPhase();
    const fight = umpire.log
      .getByRole("listitem")
      .filter({ has: umpire.page.getByRole("link", { name: "B10" }) })
      .first();
    await umpire.openTab("Log");
    await expect(fight.locator(".die")).toHaveCount(2);
    await fight.getByRole("button").click();
    await expect(fight).toContainText("established");
    await expect(umpire.page.locator(".spotlight circle").first()).toBeVisible();
    await umpire.press("Back to the present");
  });

  await test.step("the match ends with the score", async () => {
    for (const player of [red, blue, red]) await player.endPhase();
    for (const { dialog } of [red, blue, umpire])
      await expect(dialog.locator(".scores")).toContainText("East Farm");
  });

  await test.step("the replay steps, changes role and links to a moment", async () => {
    const visitor = await visit();
    await visitor.page.getByRole("link", { name: /Two farms/ }).click();
    await visitor.press("Next turn");
    await expect(visitor.page.getByRole("heading", { level: 1 })).toContainText("Turn 1 of 2");
    await expect(visitor.section("West Farm")).toContainText("Grenzers");
    await visitor.press("Bavarians");
    await expect(visitor.section("West Farm").getByLabel("unknown")).toBeVisible();
    await visitor.press("Step forward");
    await expect(visitor.page.locator(".caption")).toContainText("Reserve");

    await red.page.goto(await visitor.page.getByLabel("Link to this moment").inputValue());
    await expect(red.page.locator(".caption")).toContainText("Reserve");
    await expect(red.section("West Farm").getByLabel("unknown")).toBeVisible();

    await visitor.page.getByLabel("Speed").selectOption("8");
    await visitor.press("Play");
    await expect(visitor.page.getByRole("heading", { level: 1 })).toContainText("Turn 2 of 2");
    await visitor.page.getByLabel("Moment", { exact: true }).fill("0");
    await expect(visitor.page.getByRole("heading", { level: 1 })).toContainText("Deployment");
    await expect(visitor.page.locator(".chart path")).toHaveCount(2);
  });
});

test("the fog lifts when the match ends", async ({ visit }) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  await expect(blue.section("West Farm").getByLabel("unknown")).toBeVisible();
  await blue.concede();
  await blue.press("See the table with the fog lifted");
  await expect(blue.section("West Farm")).toContainText("Grenzers");
});
