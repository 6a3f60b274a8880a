import { seatAtFarms } from "../support/farms";
import { expect, PHONE, test } from "../support/fixtures";

test("a seat taken by mistake is given back, and its new link lets someone else play", async ({
  visit,
}) => {
  const { red, blue, links } = await seatAtFarms(visit, PHONE);
  await blue.press("Menu");
  await blue.hit(blue.page.getByRole("link", { name: /Give it back/ }));
  await blue.press("Give it back");
  const field = blue.page.getByLabel("The seat’s new link");
  const link = await field.inputValue();
  expect(link).not.toBe(links.blue);
  await blue.page.reload();
  await expect(field).toHaveValue(link);
  await red.openTab("Log");
  await expect(red.log).toContainText("Blue player (blue) gives the seat back");

  const other = await visit();
  await other.takeSeat(link, "Other");
  await other.ready();
  await other.press("Menu");
  await expect(other.page.getByRole("dialog")).toContainText("Concede");
  await expect(other.page.getByRole("link", { name: /Give it back/ })).toHaveCount(0);
});
