// The opening of a match on scenarios/ridge.toml.
import type { BrowserContextOptions } from "@playwright/test";
import { expect, host, type Visit } from "./fixtures";
import type { Inches, Visitor } from "./visitor";

export async function seatAtRidge(visit: Visit, blueDevice?: BrowserContextOptions) {
  const [red, blue] = [await visit(), await visit(blueDevice)];
  const links = await host(red, "ridge");
  await blue.takeSeat(links.blue, "Blue player");
  return { red, blue, links };
}

export async function beginAtRidge(visit: Visit, blueDevice?: BrowserContextOptions) {
  const seats = await seatAtRidge(visit, blueDevice);
  await seats.red.ready();
  await seats.blue.ready();
  await expect(seats.blue.orders.getByRole("button", { name: /^Next troops/ })).toBeEnabled();
  return seats;
}

/** Where the map draws the troops or the general of a name, to the nearest inch. */
export async function placeOf({ page }: Visitor, name: string): Promise<Inches> {
  const label = page.locator(".map .chip[data-thing]", { hasText: name });
  const drawn = page.locator(`.map > svg [data-thing="${await label.getAttribute("data-thing")}"]`);
  return drawn.evaluate((element: SVGGraphicsElement): Inches => {
    const toTable = element.ownerSVGElement?.getScreenCTM()?.inverse();
    const { e, f } = toTable?.multiply(element.getScreenCTM() ?? undefined) ?? { e: 0, f: 0 };
    return [Math.round(e / 100), Math.round(-f / 100)];
  });
}

export async function expectPlaces(visitor: Visitor, places: Record<string, Inches>) {
  for (const [name, place] of Object.entries(places))
    await expect.poll(() => placeOf(visitor, name), { message: name }).toEqual(place);
}
