import { playingAtFarms } from "../support/farms";
import { expect, host, PHONE, test } from "../support/fixtures";
import type { Visitor } from "../support/visitor";

const refusal = ({ page }: Visitor) => page.locator(".map .refusal");

test("a gesture that cannot be an order is answered on the map, with its rule", async ({
  server,
  visit,
}) => {
  const { red, blue } = await playingAtFarms(server, visit, PHONE);

  await red.drag([15, 21], [15, 18]);
  await expect(refusal(red)).toContainText("not your turn");

  await blue.drag([15, 2], [15, 21]);
  await expect(refusal(blue)).toBeInViewport({ ratio: 0.99 });
  const rule = refusal(blue).getByRole("link").first();
  const id = await rule.innerText();
  await blue.hit(rule);
  await expect(blue.dialog.getByRole("heading", { level: 3 })).toContainText(`${id} `);
  await blue.press("Close");

  // A finger need not be right on troops that are thinner than it is.
  await blue.pointAt([8, 6.4]);
  await expect(refusal(blue)).toBeHidden();
  await expect(blue.orders.getByRole("heading", { level: 2 })).toContainText("Guard");
});

test("in a skirmish a drag charges, and troops that must stay say why", async ({ visit }) => {
  const [red, blue] = [await visit(), await visit()];
  await blue.takeSeat((await host(red, "three-houses")).blue, "");
  await red.ready();
  await blue.place("Scouts", [25, 4.5]);
  await blue.place("Raiders", [7, 5]);
  await blue.ready();

  await blue.select("Raiders");
  await blue.pointAt([13, 5]);
  await expect(refusal(blue).getByRole("link")).toHaveText("S3");
  await blue.drag([7, 5], [7, 10]);
  await expect(blue.orders.locator(".forecast")).toContainText("charge Cottage");
  await expect(refusal(blue)).toBeHidden();

  await red.hit(red.troops("Militia").first());
  await red.pointAt([12, 19]);
  await expect(refusal(red)).toContainText("not your turn");
});

test("troops that have yet to act stand out from those that have acted", async ({
  server,
  visit,
}) => {
  const { red, blue } = await playingAtFarms(server, visit);
  await expect(blue.page.locator(".troops.ready")).toHaveCount(3);
  await blue.drag([15, 2], [15, 6]);
  await blue.confirm();
  await expect(blue.page.locator(".troops.ready")).toHaveCount(2);
  await expect(blue.page.locator(".troops.spent")).toHaveCount(1);
  await expect(blue.orders).toContainText("2 yet to act");
  await expect(red.orders).toContainText("Waiting for Bavarians");
});
