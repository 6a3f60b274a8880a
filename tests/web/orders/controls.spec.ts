import { playingAtFarms } from "../support/farms";
import { expect, TABLET, test } from "../support/fixtures";

test("a turn can be played from the keyboard", async ({ server, visit }) => {
  const { red, blue } = await playingAtFarms(server, visit);
  const { keyboard } = blue.page;
  const confirm = blue.orders.getByRole("button", { name: /^Confirm/ });

  await expect(blue.orders.getByRole("button", { name: "Guard" })).toBeEnabled();
  await blue.settled();
  for (const key of ["n", "ArrowUp", "ArrowUp"]) await keyboard.press(key);
  await expect(blue.page.getByLabel("Distance")).toHaveText("2″ of 6″");
  await keyboard.press("e");
  await expect(blue.orders.getByRole("group", { name: "Facing" })).toContainText("15°");
  await keyboard.press("Enter");
  await expect(blue.orders.getByRole("listitem")).toHaveText(["Fusiliers", "Reserve"]);

  await keyboard.press("n");
  await expect(blue.orders.getByRole("button", { name: /Enter East Farm/ })).toBeEnabled();
  await keyboard.press("1");
  await expect(confirm).toBeEnabled();
  await keyboard.press("Enter");
  await expect(blue.section("East Farm")).toContainText("Fusiliers");

  await expect(blue.orders.getByRole("button", { name: /^End / })).toBeEnabled();
  await keyboard.press("f");
  await expect(blue.orders.getByRole("alert")).toHaveText("1 unit has yet to act: Reserve.");
  await keyboard.press("Enter");
  await expect(red.prompt).toContainText("Your turn");
});

test("a tablet moves, measures and zooms by touch", async ({ server, visit }) => {
  const { blue } = await playingAtFarms(server, visit, TABLET);

  await blue.drag([15, 2], [15, 5]);
  await expect(blue.page.getByLabel("Distance")).toHaveText("3″ of 6″");
  await blue.press("Go on from here");
  await blue.pointAt([13, 5]);
  await expect(blue.page.getByLabel("Distance")).toHaveText("5″ of 6″");
  await blue.confirm();

  await blue.press("Ruler");
  await blue.drag([10, 10], [13, 14]);
  await expect(blue.page.getByRole("status", { name: "Ruler" })).toHaveText("5″");
  await blue.press("Ruler");

  const span = async () => (await blue.pixelOf([20, 0])).x - (await blue.pixelOf([10, 0])).x;
  const before = await span();
  const fingers = (apart: number) => [-apart, apart].map((x) => ({ x: 410 + x, y: 300 }));
  await blue.finger?.swipe(fingers(50), fingers(100));
  await expect.poll(span).toBeCloseTo(2 * before, 0);
});

test("the enemy's move is played out, and the map then returns to the present", async ({
  server,
  visit,
}) => {
  const { red, blue } = await playingAtFarms(server, visit);
  await red.page.emulateMedia({ reducedMotion: "no-preference" });
  const places = await red.page.evaluateHandle(() => {
    const seen = new Set<string | null>();
    const note = ({ target }: MutationRecord) =>
      target instanceof Element &&
      target.matches(".troops") &&
      seen.add(target.getAttribute("transform"));
    new MutationObserver((changes) => changes.forEach(note)).observe(document, {
      subtree: true,
      attributeFilter: ["transform"],
    });
    return seen;
  });
  await blue.drag([15, 2], [15, 6]);
  await blue.confirm();
  // It was drawn somewhere other than where it ended.
  await expect.poll(() => places.evaluate((seen) => seen.size)).toBeGreaterThan(1);
  await expect(red.page.locator(".caption")).toBeHidden();
});
