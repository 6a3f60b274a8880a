import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, PHONE, SIDEWAYS, test } from "../support/fixtures";
import type { Visitor } from "../support/visitor";

async function expectFitsAPhone({ page, prompt }: Visitor): Promise<void> {
  await expect(prompt).toBeInViewport({ ratio: 1 });
  const { share, small, wide } = await page.evaluate(() => {
    const boxOf = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();
    const [map = new DOMRect(), panel = new DOMRect()] = [boxOf(".map"), boxOf("aside")];
    const height = Math.min(map.bottom, panel.left > 0 ? Infinity : panel.top) - map.top;
    const controls = [...document.querySelectorAll<HTMLElement>(".screen :is(button, select)")];
    return {
      share: (map.width * height) / (innerWidth * innerHeight),
      wide: document.documentElement.scrollWidth > innerWidth,
      small: controls
        .filter((control) => control.offsetWidth > 0 && !control.matches(".marker"))
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 40)
        .map(({ outerHTML }) => outerHTML),
    };
  });
  expect(share, "the map's share of the screen").toBeGreaterThan(0.5);
  expect(small, "targets too small for a finger").toEqual([]);
  expect(wide).toBe(false);
}

for (const [held, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  test(`on a phone held ${held}, the map has most of every screen`, async ({ visit }) => {
    const { red, blue, links } = await seatAtFarms(visit, device);
    const umpire = await visit(device);
    await umpire.takeSeat(links.umpire, "");
    await expect(blue.orders.getByRole("button", { name: /^Ready/ })).toBeInViewport({ ratio: 1 });
    await expectFitsAPhone(blue);
    await deployAtFarms(red, blue);

    await blue.openTab("Troops");
    await blue.select("Guard");
    await blue.choose(/Attack West Farm/);
    await expect(blue.orders.getByRole("table").first()).toBeVisible();
    await expect(blue.orders.getByRole("button", { name: /^Confirm/ })).toBeInViewport({
      ratio: 1,
    });
    await expectFitsAPhone(blue);

    await expectFitsAPhone(umpire);
    await umpire.drag([15, 2], [22, 11]);
    await umpire.press("Make the ruling");
    await expect(red.section("East Farm")).toContainText("Reserve");

    await blue.concede();
    await blue.hit(blue.dialog.getByRole("link", { name: "Watch the replay" }));
    await blue.press("Next turn");
    await expect(blue.page.getByRole("heading", { level: 1 })).toContainText("Turn 1 of 2");
    await expectFitsAPhone(blue);
    for (const list of await blue.page.locator(".replay-controls select").all()) {
      const [given, needed = Infinity] = await list.evaluate((select: HTMLElement) => {
        const { offsetWidth } = select;
        select.style.flex = "none";
        return [offsetWidth, select.offsetWidth];
      });
      expect(given, "room for a list's text").toBeGreaterThanOrEqual(needed);
    }
  });
}

test("a keyboard that covers the foot of the window hides no field", async ({ visit }) => {
  const { red, blue, links } = await seatAtFarms(visit, PHONE);
  await deployAtFarms(red, blue);
  const umpire = await visit(PHONE);
  await umpire.takeSeat(links.umpire, "");
  await blue.openTab("Log");
  await umpire.press("Make a ruling…");

  for (const [{ page }, label] of [
    [blue, "Chat"],
    [umpire, "Reason"],
  ] as const) {
    const field = page.getByLabel(label);
    await field.focus();
    // As on iOS, the window keeps its size and only the visual viewport shrinks.
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, "height", { value: 400 });
      visualViewport?.dispatchEvent(new Event("resize"));
    });
    const box = await field.boundingBox();
    expect(box?.y).toBeGreaterThanOrEqual(0);
    expect(box && box.y + box.height).toBeLessThanOrEqual(400);
  }
});
