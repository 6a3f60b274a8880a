import { middleOf } from "../support/finger";
import { deployAtFarms, playingAtFarms, seatAtFarms } from "../support/farms";
import { expect, host, PHONE, test } from "../support/fixtures";
import { playUntil } from "../support/play";
import type { Visitor } from "../support/visitor";

function tapTwice(...players: Visitor[]): void {
  for (const { finger } of players) if (finger) finger.tapsTwice = true;
}

test("a brigade match is played on phones with every tap doubled, and only meant orders are given", async ({
  visit,
}) => {
  const { red, blue } = await seatAtFarms(visit, PHONE, PHONE);
  tapTwice(red, blue);
  await deployAtFarms(red, blue);

  await blue.select("Reserve");
  await blue.pointAt([15, 6]);
  await expect(blue.page.getByLabel("Distance")).toHaveText("4″ of 6″");
  await blue.confirm();
  await blue.drag([8, 5], [4, 5]);
  await blue.confirm();
  await blue.press(/^Undo/);
  await expect(blue.orders.getByRole("listitem")).toHaveText(["Guard", "Fusiliers"]);
  await blue.drag([22, 5], [22, 10]);
  await expect(blue.orders.locator(".forecast")).toContainText("East Farm");
  await blue.confirm();
  await expect(blue.orders.getByRole("listitem")).toHaveText(["Guard"]);
  await blue.select("Guard");
  await blue.choose(/Attack West Farm on the south face/);
  await blue.confirm();
  await blue.endPhase();
  for (const player of [red, blue, red]) await player.endPhase();

  for (const { dialog } of [red, blue]) await expect(dialog.locator(".scores")).toBeVisible();
  const ends = ["endPhase", "endPhase"];
  expect(blue.given).toEqual(["deploy", "move", "move", "enterSection", "attack", ...ends]);
  expect(red.given).toEqual(["deploy", ...ends]);
});

test("a skirmish is played on phones with every tap doubled, and only meant orders are given", async ({
  visit,
}) => {
  const [red, blue] = [await visit(PHONE), await visit(PHONE)];
  await blue.takeSeat((await host(red, "three-houses")).blue, "");
  tapTwice(red, blue);
  // However the Militia were divided, some must be in the Cottage.
  const cottage = red.orders.getByRole("button", { name: /Militia Cottage/ });
  await expect(async () => {
    if ((await cottage.count()) === 0) await red.press("Suggest another");
    await expect(cottage).toHaveCount(1, { timeout: 1000 });
  }).toPass();
  await red.ready();
  await blue.place("Scouts", [25, 4.5]);
  await blue.place("Raiders", [7, 5]);
  await blue.ready();

  await blue.select("Raiders");
  await blue.pointAt([7, 9.5]);
  await blue.confirm();
  await red.choose(/^Hold/);
  for (const window of await red.orders.getByRole("group", { name: /south window/i }).all()) {
    const fewer = window.getByRole("button", { name: "Fewer" });
    while (await fewer.isEnabled()) await red.hit(fewer);
  }
  await red.confirm();

  const plan = red.page.locator(".plan");
  await red.hit(plan.getByRole("button", { name: /: Militia/ }).last());
  const free = plan.locator(".reachable").first();
  const square = (await free.getAttribute("aria-label"))?.replace("empty", "Militia") ?? "";
  await red.hit(free);
  await expect(plan.getByRole("button", { name: square })).toBeVisible();
  await red.confirm();
  await playUntil([blue, red], /Victory|draw/);

  expect(blue.given.slice(0, 3)).toEqual(["deploy", "charge", "advance"]);
  expect(red.given.slice(0, 3)).toEqual(["deploy", "react", "placeModels"]);
  for (const { given, meant } of [red, blue]) expect(given).toHaveLength(meant);
});

test("a second tap gives no order however late it comes, even if the next question is there", async ({
  visit,
}) => {
  const player = await visit(PHONE);
  await player.press("Market town");
  await player.press("Both sides");
  await player.press("Create the match");
  const again = async (sign: string | RegExp) => {
    await expect(player.page.getByRole("button", { name: sign, disabled: false })).toBeVisible();
    await player.finger?.tapAgain();
  };

  await player.ready();
  await expect(player.prompt).toContainText("Bavarians to deploy");
  await again(/^Ready/);
  await player.ready();
  await player.press(/^End /);
  await expect(player.orders.getByRole("alert")).toContainText("yet to act");
  await again(/^Confirm/);
  await player.endPhase();
  await expect(player.prompt).toContainText("Austrians to give");
  await again(/^End /);

  await player.press("Menu");
  await player.hit(player.dialog.getByText("Concede", { exact: true }));
  await again("Concede the match");
  await player.page.keyboard.press("Escape");
  await player.say("All that was sent has been heard");
  expect(player.given).toEqual(["deploy", "deploy", "endPhase"]);
});

test("a double click or a double Enter presses nothing that the first brings up", async ({
  server,
  visit,
}) => {
  const { blue } = await playingAtFarms(server, visit);
  const { mouse, keyboard } = blue.page;
  const confirm = blue.orders.getByRole("button", { name: /^Confirm/ });

  // The odds push Confirm down over the tabs, which come back once it is pressed.
  await blue.select("Guard");
  await blue.choose(/Attack West Farm/);
  await expect(blue.orders.getByRole("table").first()).toBeVisible();
  await confirm.click();
  await expect(confirm).toBeHidden();
  const chat = await middleOf(blue.page.getByLabel("Chat"));
  await mouse.move(chat.x, chat.y);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await expect(blue.page.getByLabel("Chat")).not.toBeFocused();

  await blue.drag([15, 2], [15, 6]);
  const ghost = await blue.pixelOf([15, 6]);
  await mouse.dblclick(ghost.x, ghost.y);
  await blue.press(/^Back/);

  await blue.orders.getByRole("button", { name: /^End / }).focus();
  await keyboard.down("Enter");
  await expect(confirm).toBeEnabled();
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  await blue.say("All that was sent has been heard");
  expect(blue.given).toEqual(["attack"]);
});

test("the second click of a double click selects nothing on the page that the first led to", async ({
  visit,
}) => {
  const { page } = await visit();
  await page.getByRole("button", { name: "Play the computer" }).first().click();
  const heading = page.getByRole("dialog").getByRole("heading").first();
  const selected = () => page.evaluate(() => getSelection()?.toString().trim());
  const { x, y } = (await heading.boundingBox()) ?? { x: 0, y: 0 };
  await page.mouse.move(x + 8, y + 12);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await selected()).toBe("");

  await page.mouse.dblclick(x + 8, y + 12);
  expect(await selected()).not.toBe("");
});

test("a pan or a pinch drafts nothing, even if a finger begins on troops", async ({
  server,
  visit,
}) => {
  const { blue } = await playingAtFarms(server, visit, PHONE);
  const [troops, pulled] = [await blue.pixelOf([15, 2]), await blue.pixelOf([15, 5])];
  const [ground, further] = [await blue.pixelOf([15, 12]), await blue.pixelOf([15, 20])];

  await blue.finger?.swipe([troops], [pulled], [pulled, ground], [pulled, further]);
  expect((await blue.pixelOf([15, 12])).y).toBeLessThan(ground.y - 20);
  await expect(blue.orders.getByText("Pick troops")).toBeVisible();

  await blue.press("Fit the table");
  await blue.select("Reserve");
  await blue.drag([15, 16], [15, 8]);
  await expect(blue.orders.getByText("Drag them")).toBeVisible();
  await expect(blue.page.locator(".ghost")).toHaveCount(0);
});

test("a tap in the panel while the last fight is played out leaves the result open", async ({
  server,
  visit,
}) => {
  const { red, blue } = await playingAtFarms(server, visit, PHONE);
  for (const player of [blue, red]) await player.endPhase();
  await blue.endPhase();
  await blue.page.emulateMedia({ reducedMotion: "no-preference" });
  // With its timers stopped, the page stays at the first thing that it has to play.
  await blue.page.clock.install();
  await blue.page.clock.pauseAt(Date.now() + 10_000);
  await red.endPhase();

  tapTwice(blue);
  // `press` would wait for a timer.
  await blue.finger?.tapOn(blue.page.getByRole("button", { name: "Skip to the result" }));
  await expect(blue.dialog.locator(".scores")).toBeVisible();
  expect(blue.page.url()).not.toContain("replay");
});

test("a request to take back is on show whichever panel is open", async ({ server, visit }) => {
  const { red, blue } = await playingAtFarms(server, visit, undefined, PHONE);
  await blue.drag([15, 2], [15, 6]);
  await blue.confirm();
  await blue.endPhase();
  await red.select("Guns");
  await red.openTab("Troops");

  await blue.press(/^Reserve moves/, blue.log);
  await blue.press(/^Ask to go back to before/);
  await blue.press("Ask to take back");
  await expect(red.page.getByRole("region", { name: "Request" })).toBeInViewport({ ratio: 1 });
  await expect(red.page).toHaveTitle(/Take back\?/);
  await red.press("See what it undoes…");
  await red.press("Agree");
  await expect(blue.prompt).toContainText("Your turn");
});
