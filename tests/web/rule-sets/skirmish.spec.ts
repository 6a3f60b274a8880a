import { Side } from "@proto/basics";
import { expect, host, PHONE, test } from "../support/fixtures";
import { everythingSentTo, garrisonsSentTo, wordsSentTo } from "../support/frames";
import { playUntil } from "../support/play";
import type { Visitor } from "../support/visitor";

/** Every number of models that a browser has been told, of anything. */
const countsSentTo = (visitor: Visitor) =>
  everythingSentTo(visitor).flatMap((value) => {
    const { models, atLeast } = (value ?? {}) as { models?: unknown; atLeast?: unknown };
    return [models, atLeast];
  });

async function setCount(visitor: Visitor, name: string | RegExp, wanted: number): Promise<void> {
  const stepper = visitor.orders.getByRole("group", { name });
  for (;;) {
    const count = Number(await stepper.getByRole("status").innerText());
    if (count === wanted) return;
    await visitor.press(count < wanted ? "More" : "Fewer", stepper);
    await expect(stepper.getByRole("status")).not.toHaveText(String(count));
  }
}

test("a skirmish is played by clicks, with an assault, a ground plan and an entry", async ({
  visit,
}) => {
  const [red, blue, umpire] = [await visit(), await visit(), await visit()];
  const links = await host(red, "three-houses");
  await blue.takeSeat(links.blue, "");
  await umpire.takeSeat(links.umpire, "");

  await test.step("a unit is divided between houses", async () => {
    // Parts of a unit that meet in a house become one, whatever division was suggested.
    const rows = red.orders.getByRole("button", { name: /Militia/ });
    await rows.first().click();
    for (const house of ["Barn", "Cottage", "Barn", "Cottage"]) {
      await red.orders.getByLabel("Place").selectOption(`${house} (holds 14)`);
      if ((await rows.count()) > 1)
        await rows
          .and(red.page.getByRole("button", { pressed: false }))
          .first()
          .click();
    }
    await expect(rows).toHaveText([/20\sMilitia.*Cottage/]);
    await expect(red.orders.getByRole("alert")).toContainText("S6");
    await red.press("Divide");
    await setCount(red, "Models here", 13);
    await expect(rows).toHaveText([/13\sMilitia.*Cottage/, /7\sMilitia.*Barn/]);
    await red.ready();
    await blue.place("Scouts", [25, 4.5]);
    await blue.place("Raiders", [7, 5]);
    await blue.ready();
  });

  await test.step("the count is on the umpire's page, and nowhere in the enemy's frames", async () => {
    await expect(umpire.section("Cottage")).toContainText(/13\sMilitia.*13\/14/);
    await expect(umpire.page.getByRole("row", { name: /Cottage/ })).toContainText("13 Militia");
    await blue.select("Raiders");
    await blue.choose(/Charge Cottage/);
    await expect(blue.orders.locator(".forecast")).toBeVisible();
    await expect(blue.section("Cottage").getByLabel("unknown")).toBeVisible();
    expect(countsSentTo(umpire)).toContain(13);
    expect(countsSentTo(blue)).not.toContain(13);
    expect(wordsSentTo(blue)).not.toMatch(/\b13 Militia/);
    expect(garrisonsSentTo(blue, Side.RED)).toEqual([]);
  });

  await test.step("a charge is shared among openings, and answered from a phone", async () => {
    await setCount(blue, /south window/i, 6);
    await expect(blue.orders.getByRole("group", { name: /south door/i })).toContainText("4");
    await blue.confirm();

    const phone = await visit(PHONE);
    await phone.page.goto(await red.privateLink());
    await phone.choose(/^Hold, with/);
    await setCount(phone, /south window/i, 0);
    await phone.confirm();
    await phone.page.close();
    await expect(blue.page.getByTitle("2 on guard")).toBeVisible();
  });

  await test.step("the defender places his models on the ground plan, and the attacker comes in", async () => {
    const square = ({ page }: Visitor, name: string | RegExp) =>
      page.locator(".plan").getByRole("button", { name });
    await expect(square(red, /: Militia/)).toHaveCount(13);
    await square(red, /: Militia/)
      .last()
      .click();
    const free = red.page.locator(".plan .reachable").first();
    const name = (await free.getAttribute("aria-label"))?.replace("empty", "Militia") ?? "";
    await free.click();
    await red.confirm();
    await expect(square(umpire, name)).toBeVisible();

    await blue.press("Clear the moves");
    await blue.press(/^Bring in Raiders by the south window/);
    await blue.page.locator(".plan .reachable").first().click();
    await blue.confirm();
    await expect(square(umpire, /: Raiders/)).toHaveCount(1);
    await expect(square(blue, /: Militia/)).toHaveCount(13);
  });

  await test.step("after a reload in mid-turn, part of a unit goes into a house", async () => {
    await playUntil([blue], /Brigands to move/);
    await blue.page.reload();
    await blue.select("Scouts");
    await blue.pointAt([24, 9]);
    await setCount(blue, /south door of Hut/i, 4);
    await blue.confirm();
    await expect(blue.section("Hut")).toContainText("4 Scouts");
    await expect(blue.troops("5 Scouts")).toBeVisible();
    await expect(red.section("Hut").locator(".rumour")).toContainText("Scouts");
  });

  await test.step("a garrison shoots a volley, and shows only those who shot", async () => {
    await playUntil([blue, red], /Villagers to shoot/);
    await red.press(/Militia Barn/, red.orders);
    await red.choose(/volley/);
    await expect(red.orders.getByRole("table").first()).toContainText("%");
    await expect(red.orders.locator(".sum .total").first()).toHaveText(/to hit.*(save|\+)$/);
    await red.confirm();
    await expect(blue.section("Barn").locator(".rumour")).toContainText("4+ Militia");
    await expect(blue.page.getByTitle("2 seen shooting")).toHaveCount(2);
  });

  await test.step("the match ends, and its replay shows the plan", async () => {
    await playUntil([red, blue], /Victory|draw/);
    await umpire.dialog.getByRole("link", { name: "Watch the replay" }).click();
    await umpire.log
      .getByRole("listitem")
      .filter({ has: umpire.page.getByRole("link", { name: "S17" }) })
      .nth(2)
      .getByRole("button")
      .click();
    await expect(umpire.page.getByText("Ground plan: Cottage")).toBeVisible();
  });
});
