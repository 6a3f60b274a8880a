import { expectSound } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { beginAtRidge, expectPlaces, placeOf } from "../support/ridge";

test("troops picked by mouse or keys move, wheel and are undone as one", async ({ visit }) => {
  const { blue } = await beginAtRidge(visit);
  const { page, orders } = blue;

  await blue.select("Voltigeurs");
  await page.keyboard.down("Shift");
  await blue.pointAt([20, 6]);
  await expect(orders).toContainText("2 units");
  await blue.drag([25, 8], [22.5, 5.8]);
  await page.keyboard.up("Shift");
  await expect(orders).toContainText("3 units");
  await blue.drag([16, 6], [16, 9]);
  await expect(page.locator(".troops.ghost")).toHaveCount(3);
  await blue.confirm();
  await expectPlaces(blue, { Voltigeurs: [16, 9], Fusiliers: [20, 9], "Horse Guns": [23, 9] });
  await expect(blue.troops("Lancers")).toHaveClass(/ready/);

  await blue.press(/^Undo/);
  await expectPlaces(blue, { Voltigeurs: [16, 6], Fusiliers: [20, 6], "Horse Guns": [23, 6] });

  await expect(orders.getByRole("button", { name: /^Next troops/ })).toBeEnabled();
  await page.keyboard.press("c");
  await expect(orders).toContainText("3 units and Marshal");
  for (const key of ["ArrowUp", "e", "e"]) await page.keyboard.press(key);
  await blue.confirm();
  await expectPlaces(blue, { Voltigeurs: [17, 9], Fusiliers: [20, 7] });
  expect(blue.given).toEqual(["deploy", "moveTogether", "moveTogether"]);
});

test("a finger picks a command in one tap, and moves it with its general", async ({ visit }) => {
  const { blue } = await beginAtRidge(visit, PHONE);
  const [x, y] = await placeOf(blue, "Marshal");

  await blue.press("All of Centre");
  await blue.pointAt([34, 6]);
  await expect(blue.orders).toContainText("4 units and Marshal");
  await expectSound(blue.page, "Moving together");
  await blue.press("Horse Guns", blue.orders);
  await blue.drag([34, 6], [34, 9]);
  await blue.confirm();
  await expectPlaces(blue, {
    Voltigeurs: [16, 9],
    Lancers: [34, 9],
    "Horse Guns": [23, 6],
    Marshal: [x, y + 3],
  });
  expect(blue.given).toEqual(["deploy", "moveTogether"]);
});
