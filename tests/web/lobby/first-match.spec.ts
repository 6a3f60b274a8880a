import { seatAtFarms } from "../support/farms";
import { expect, PHONE, test } from "../support/fixtures";

test("troops being deployed stay on the map when the enemy becomes ready", async ({ visit }) => {
  const { red, blue } = await seatAtFarms(visit, { reducedMotion: "no-preference" });
  await blue.openTab("Log");
  await expect(blue.troops("Guard")).toBeVisible();
  const name = await blue.troops("Guard").elementHandle();
  await red.ready();
  await expect(blue.log).toContainText("deployed and ready");
  await expect(blue.troops("Guard")).toBeVisible();
  expect(await name?.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test("a phone points to the briefing, and the result leads to another match", async ({ visit }) => {
  const { blue } = await seatAtFarms(visit, PHONE);
  const dot = blue.page.getByRole("tab", { name: "Briefing" }).locator("mark");
  await expect(dot).toBeVisible();
  await blue.openTab("Briefing");
  await expect(blue.page.getByRole("tabpanel", { name: "Briefing" })).toBeVisible();
  await blue.openTab("Orders");
  await expect(blue.orders.getByRole("button", { name: /^Ready/ })).toBeVisible();
  await expect(dot).toBeHidden();

  await blue.concede();
  await blue.hit(blue.dialog.getByRole("link", { name: "Start another match" }));
  await expect(blue.page.getByRole("heading", { name: "Start a match" })).toBeVisible();
});
