import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, test, upload } from "../support/fixtures";

test("an order given while the server is down is carried out once when it is back", async ({
  visit,
  server,
}) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  await blue.drag([15, 2], [15, 6]);
  await expect(blue.orders.locator(".forecast")).toBeVisible();

  await server.kill();
  await expect(blue.page.getByText(/^Offline/)).toBeVisible();
  await blue.press(/^Confirm/);
  await server.start();

  for (const { log, page } of [red, blue]) {
    await expect(log.getByRole("listitem").filter({ hasText: "Reserve" })).toHaveCount(1);
    await expect(page.getByText(/^Offline/)).toBeHidden();
  }
  await blue.endPhase();
});

test("in an outage the page asks /healthz and tries no socket, and its draft survives", async ({
  visit,
  server,
}) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  await blue.drag([15, 2], [15, 6]);
  await blue.press("Turn right");
  let sockets = 0;
  blue.page.on("websocket", () => sockets++);

  await server.kill();
  for (let asked = 0; asked < 3; asked++) await blue.page.waitForRequest(/\/healthz$/);
  expect(sockets).toBe(0);
  await server.start();
  await expect(blue.page.getByText(/^Offline/)).toBeHidden();
  expect(sockets).toBe(1);

  await expect(blue.orders.getByRole("group", { name: "Facing" })).toContainText("15°");
  await blue.confirm();
  await expect(red.log).toContainText("Reserve");
});

test("a reload keeps a half-made deployment", async ({ visit }) => {
  const { red } = await seatAtFarms(visit);
  await red.place("Grenzers", [3, 21]);
  await red.page.reload();
  await expect(red.orders.getByRole("button", { name: /Grenzers/ })).toContainText("in the open");
});

test("a link is claimed once, and the seat's private link opens it on a second device", async ({
  visit,
}) => {
  const { red, blue, links } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  const second = await visit();
  await second.page.goto(links.blue);
  await expect(second.page.getByRole("alert")).toContainText("claimed by Blue player");

  await second.page.goto(await blue.privateLink());
  await second.endPhase();
  await expect(blue.prompt).not.toContainText("Your turn");
  expect(second.page.url()).not.toContain("/key/");
});

test("a wrong link says so", async ({ visit, server }) => {
  const { links } = await seatAtFarms(visit);
  const visitor = await visit();
  for (const link of [links.umpire.slice(0, -3), `${server.url}#nonsense`]) {
    await visitor.page.goto(link);
    await expect(visitor.page.getByRole("heading", { level: 1 })).toContainText("does not open");
  }
});

test("it works on plain http, where a browser withholds its clipboard and hashes", async ({
  visit,
  server,
}) => {
  const baseURL = server.url.replace("127.0.0.1", "club.test");
  const [red, blue] = [await visit({ baseURL }), await visit({ baseURL })];
  expect(await red.page.evaluate(() => isSecureContext)).toBe(false);
  await upload(red, "two-farms");
  await red.press("Create the match");
  await red.page.getByRole("button", { name: "Copy" }).first().click();
  await red.page.getByRole("link", { name: "Go to the table" }).click();
  await red.openTab("Log");
  await red.page.getByLabel("Chat").press("ControlOrMeta+v");

  await blue.takeSeat(await red.page.getByLabel("Chat").inputValue(), "");
  await deployAtFarms(red, blue);
  await blue.concede();
  await blue.press("Close");
  await blue.openTab("Record");
  await blue.press("Check the dice");
  await expect(blue.page.getByText(/^Checked/)).toBeVisible();
});
