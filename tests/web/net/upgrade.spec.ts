import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { Refusal_Code } from "@proto/basics";
import { Notice_RulesCorrectedSchema } from "@proto/update";
import { ClientMessageSchema, ServerMessageSchema, type ClientMessage } from "@proto/wire";
import { Designer } from "../support/designer";
import { playingAtFarms, seatAtFarms } from "../support/farms";
import { expect, test, upload } from "../support/fixtures";
import type { Visitor } from "../support/visitor";

const offer = ({ page }: Visitor) => page.getByText("The server has been upgraded");

/** Presses Reload, and waits for a page that has no more to offer. */
async function reload(visitor: Visitor): Promise<void> {
  const loaded = visitor.page.waitForEvent("load");
  await visitor.press("Reload");
  await loaded;
  await expect(visitor.page.locator("main")).toBeVisible();
  await expect(visitor.page.getByRole("button", { name: "Reload" })).toBeHidden();
}

/** From a page's next load, shows each message to `tamper` and passes on those that it returns. */
async function relay(
  { page }: Visitor,
  tamper: (message: ClientMessage) => ClientMessage | undefined,
): Promise<void> {
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const message = tamper(fromBinary(ClientMessageSchema, Buffer.from(frame)));
      if (message) server.send(Buffer.from(toBinary(ClientMessageSchema, message)));
    });
  });
  await page.reload();
}

const entries = ({ log }: Visitor, text: string) =>
  log.getByRole("listitem").filter({ hasText: text });

test("a restart offers nothing, and after an upgrade the old page plays on until it is reloaded", async ({
  visit,
  server,
}) => {
  const { red, blue } = await playingAtFarms(server, visit);
  let loads = 0;
  blue.page.on("load", () => loads++);

  await server.kill();
  const looked = blue.page.waitForResponse(server.url);
  await server.start();
  await looked;
  await blue.say("Still here");
  await expect(offer(blue)).toBeHidden();

  await server.upgrade();
  await expect(offer(blue)).toBeVisible();
  await blue.endPhase();
  await blue.press("Not now");
  await expect(offer(blue)).toBeHidden();
  expect(loads).toBe(0);

  await reload(red);
  await red.endPhase();
});

test("a reload keeps an order being composed and a chat line being typed", async ({
  visit,
  server,
}) => {
  const { red, blue } = await playingAtFarms(server, visit);
  await blue.page.getByLabel("Chat").fill("Half a thou");
  await blue.drag([15, 2], [15, 6]);
  await blue.press("Turn right");
  const facing = blue.orders.getByRole("group", { name: "Facing" });
  await expect(facing).toContainText("15°");

  await server.upgrade();
  await reload(blue);
  await expect(blue.page.getByLabel("Chat")).toHaveValue("Half a thou");
  await expect(facing).toContainText("15°");
  await expect(blue.page.getByLabel("Distance")).toContainText("4″");
  await blue.confirm();
  await expect(entries(red, "Reserve")).toHaveCount(1);
});

test("a double tap on Reload leaves the order being composed alone", async ({ visit, server }) => {
  const { blue } = await playingAtFarms(server, visit);
  await blue.drag([15, 2], [15, 6]);
  await server.upgrade();
  const button = await blue.page.getByRole("button", { name: "Reload" }).boundingBox();
  if (!button) throw new Error("Reload is not on screen.");

  // However slow the machine, the second click comes within the pause before the reload.
  const held = await blue.holdTimers();
  const loaded = blue.page.waitForEvent("load");
  await blue.page.mouse.click(button.x + 5, button.y + button.height - 5);
  await expect(blue.page.getByRole("button", { name: "Reload" })).toBeDisabled();
  await blue.page.mouse.click(button.x + 5, button.y + button.height - 5);
  await held.evaluate((tasks) => {
    for (const task of tasks.splice(0)) task();
  });
  await loaded;
  await expect(blue.page.getByLabel("Distance")).toContainText("4″");
});

test("corrected rules are announced until that is dismissed, and the odds on show are asked for again", async ({
  server,
  visit,
}) => {
  const { red, blue } = await playingAtFarms(server, visit);
  let previews = 0;
  // There are no later rules to upgrade to, so a chat line stands in for their notice.
  await blue.page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      if (fromBinary(ClientMessageSchema, Buffer.from(frame)).kind.case === "askPreview")
        previews++;
      server.send(frame);
    });
    server.onMessage((frame) => {
      const message = fromBinary(ServerMessageSchema, Buffer.from(frame));
      const notice = message.kind.case === "update" ? message.kind.value.notices[0] : undefined;
      if (notice?.kind.case === "said") {
        notice.kind = {
          case: "rulesCorrected",
          value: create(Notice_RulesCorrectedSchema, { toVersion: 3 }),
        };
      }
      socket.send(Buffer.from(toBinary(ServerMessageSchema, message)));
    });
  });
  await blue.page.reload();
  await blue.drag([15, 2], [15, 6]);
  await expect(blue.page.getByLabel("Distance")).toContainText("4″");
  await blue.page.reload();
  await expect(blue.orders.locator(".forecast")).toBeVisible();
  const before = previews;

  await red.say("Stands in");
  const banner = blue.page.getByText("The rules have been corrected");
  await expect(banner).toBeVisible();
  await expect.poll(() => previews).toBeGreaterThan(before);
  await expect(blue.orders.locator(".forecast")).toBeVisible();
  await blue.press("Understood");
  await expect(banner).toBeHidden();
  await blue.page.reload();
  await expect(entries(blue, "Stands in")).toHaveCount(1);
  await expect(banner).toBeHidden();
});

test("an order being composed is dropped if play has moved on by the reload", async ({
  server,
  visit,
}) => {
  const { red, blue } = await playingAtFarms(server, visit);
  const second = await visit();
  await second.page.goto(await blue.privateLink());
  let cutOff = false;
  await relay(blue, (message) => (cutOff ? undefined : message));
  await blue.drag([15, 2], [15, 6]);
  await expect(blue.orders.locator(".forecast")).toBeVisible();
  cutOff = true;
  await blue.page.reload();

  await second.endPhase();
  await red.endPhase();
  cutOff = false;
  await blue.page.reload();
  await expect(blue.orders.getByText("Pick troops")).toBeVisible();
  await expect(blue.orders.getByRole("button", { name: /^Confirm/ })).toBeHidden();
});

test("a reload keeps a deployment, even one that is being changed after Ready", async ({
  visit,
  server,
}) => {
  const { red, blue } = await seatAtFarms(visit);
  await red.place("Grenzers", [6.5, 9.5]);
  await red.ready();
  await red.press("Change my deployment");
  await red.place("Grenzers", [3, 21]);
  await blue.place("Guard", [4, 1]);
  const places = () =>
    blue.page
      .locator(".troops")
      .evaluateAll((all) => all.map((it) => it.getAttribute("transform")));
  const arranged = await places();

  await server.upgrade();
  await reload(red);
  await expect(red.orders.getByRole("button", { name: /Grenzers/ })).toContainText("in the open");
  await reload(blue);
  await expect.poll(places).toEqual(arranged);
});

test("a page whose protocol is refused says so, and its reload sends what was unconfirmed, with the same ids", async ({
  visit,
  server,
}) => {
  const { red, blue } = await playingAtFarms(server, visit);
  const ids = { giveOrder: [] as string[], say: [] as string[] };
  let pageIsOld = true;
  let serverIsNew = false;
  await relay(blue, (message) => {
    const { kind } = message;
    if (kind.case === "hello" && pageIsOld && serverIsNew) kind.value.version = 0;
    if (kind.case !== "giveOrder" && kind.case !== "say") return message;
    ids[kind.case].push(Buffer.from(kind.value.id).toString("hex"));
    return pageIsOld ? undefined : message;
  });
  await blue.page.getByLabel("Chat").fill("Here we come");
  await blue.press("Send");
  await blue.drag([15, 2], [15, 6]);
  await expect(blue.orders.locator(".forecast")).toBeVisible();
  await blue.press(/^Confirm/);
  await expect.poll(() => ids.giveOrder.length).toBe(1);

  serverIsNew = true;
  await server.upgrade();
  await expect(blue.page.getByRole("alert")).toContainText("no longer speaks this page’s protocol");
  pageIsOld = false;
  await reload(blue);

  for (const player of [red, blue]) {
    await expect(entries(player, "Reserve")).toHaveCount(1);
    await expect(entries(player, "Here we come")).toHaveCount(1);
  }
  for (const [first, ...later] of Object.values(ids)) expect(later).toEqual([first]);
  await expect(blue.page.getByLabel("Chat")).toHaveValue("");
  await expect(blue.orders.getByText("Pick troops")).toBeVisible();
});

test("a reload keeps half-filled forms, and a later visit starts afresh", async ({
  visit,
  server,
}) => {
  const { links } = await seatAtFarms(visit);
  const [host, umpire] = [await visit(), await visit()];
  await upload(host, "two-farms");
  await host.press("Bavarians");
  await host.page.getByLabel("Unlisted").check();
  await umpire.takeSeat(links.umpire, "Umpire");
  await umpire.press("Make a ruling…");
  await umpire.page.getByLabel("Message").fill("Smoke rises");
  await umpire.page.getByLabel("Reason").fill("Scouts");

  await server.upgrade();
  for (const visitor of [host, umpire]) {
    await expect(offer(visitor)).toBeVisible();
    await visitor.page.reload();
  }
  await expect(umpire.page.getByLabel("Message")).toHaveValue("Smoke rises");
  await expect(umpire.page.getByLabel("Reason")).toHaveValue("Scouts");
  await expect(host.page.getByLabel("Unlisted")).toBeChecked();
  await host.press("Create the match");
  await expect(host.page.getByLabel("Link for Austrians")).toBeVisible();

  const seat = umpire.page.url();
  await umpire.page.goto(`${server.url}rules.html`);
  await umpire.page.goto(seat);
  await expect(umpire.prompt).toBeVisible();
  await expect(umpire.page.getByLabel("Message")).toBeHidden();
});

test("a replay is offered the reload, and keeps its role and moment", async ({ visit, server }) => {
  const { blue } = await playingAtFarms(server, visit);
  await blue.concede();
  await blue.dialog.getByRole("link", { name: "Watch the replay" }).click();
  await expect(blue.page.getByLabel("Moment", { exact: true })).toBeVisible();
  await server.upgrade();
  await expect(offer(blue)).toBeVisible();

  const austrians = blue.page.getByRole("button", { name: "Austrians", exact: true });
  await austrians.click();
  await expect(austrians).toHaveAttribute("aria-pressed", "true");
  await blue.page.getByLabel("Moment", { exact: true }).fill("3");
  await reload(blue);
  await expect(blue.page.getByLabel("Moment", { exact: true })).toHaveValue("3");
  await expect(austrians).toHaveAttribute("aria-pressed", "true");
});

test("a page from before an upgrade opens a replay with the new page, whose code fits it", async ({
  visit,
  server,
}) => {
  const { blue } = await playingAtFarms(server, visit);
  await blue.concede();
  const fetched: string[] = [];
  blue.page.on("request", (request) => fetched.push(request.url().replace(server.url, "")));
  await server.upgrade();
  await blue.dialog.getByRole("link", { name: "Watch the replay" }).click();
  await expect(blue.page.getByRole("region", { name: "Replay" })).toBeVisible();
  expect(fetched.filter((name) => name.endsWith(".js"))).toEqual(["app.js", "replay-part.js"]);
  await expect(offer(blue)).toBeHidden();
});

test("the editor is offered the reload, and keeps its own draft and text that is not yet TOML", async ({
  visit,
  server,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  await designer.fill("Title", "The long street");
  const unfinished = `${await designer.save()}briefing = "Hold the`;
  await designer.write(unfinished);

  const otherTab = await designer.inAnotherTab();
  await otherTab.visitor.press("Drafts");
  await otherTab.visitor.press("Empty brigade table");
  await otherTab.fill("Title", "Another draft");
  await otherTab.page.close();

  await server.upgrade();
  await reload(author);
  expect(await designer.save()).toBe(unfinished);
  await expect(author.page.getByRole("heading", { level: 1 })).toContainText("The long street");
});

test("a match that the server will not open shows the cause, and offers no reload", async ({
  visit,
}) => {
  const { red } = await seatAtFarms(visit);
  let refusal = { code: Refusal_Code.UNAVAILABLE, text: "the match was set aside" };
  await red.page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const { request, kind } = fromBinary(ClientMessageSchema, Buffer.from(frame));
      const answer = create(ServerMessageSchema, {
        request,
        kind: { case: "refusal", value: refusal },
      });
      if (kind.case === "join") socket.send(Buffer.from(toBinary(ServerMessageSchema, answer)));
      else server.send(frame);
    });
  });
  await red.page.reload();
  await expect(red.page.getByRole("alert")).toContainText("the match was set aside");

  refusal = { code: Refusal_Code.VERSION, text: "the match is from a later release" };
  await expect(red.page.getByRole("heading", { level: 1 })).toHaveText(
    "This seat cannot be opened",
  );
  await expect(red.page.getByRole("alert")).toContainText("from a later release");
  await expect(red.page.getByRole("button", { name: "Reload" })).toBeHidden();
});
