// Whole matches by keyboard alone, and what a screen reader hears of them.
import { seatAtFarms } from "../support/farms";
import { expect, test } from "../support/fixtures";
import { KeyboardUser, tabTo } from "../support/keyboard";
import { deployedMatch } from "../support/terminal";

/** Accepts every suggested answer and ends every phase, until the match is over. */
async function playOut(players: KeyboardUser[]): Promise<void> {
  await expect(async () => {
    for (const player of players) {
      const { orders, dialog } = player.visitor;
      const offers = (name: RegExp) =>
        orders.getByRole("button", { name, disabled: false }).isVisible();
      if (await dialog.isVisible()) return;
      if (await offers(/^End /)) await player.type("f");
      if (await offers(/^Confirm/)) await player.confirm();
    }
    throw new Error("The match has yet to end.");
  }).toPass({ intervals: [20], timeout: 180_000 });
}

test("a brigade match is deployed, played, taken back and replayed", async ({ visit }) => {
  const seats = await seatAtFarms(visit);
  const [red, blue] = [await KeyboardUser.of(seats.red), await KeyboardUser.of(seats.blue)];
  const named = (name: RegExp) => blue.page.getByRole("img", { name });

  await test.step("deploying", async () => {
    await red.press(/^Grenzers/);
    await tabTo(red.page.getByLabel("Place"));
    await red.type("Home", "ArrowDown");
    await expect(red.visitor.section("West Farm")).toContainText("Grenzers");
    await red.confirm();

    // Each brigade is walked from wherever it was suggested. The Guard ends before West Farm.
    for (const [name, ...to] of [
      ["Reserve", 15, 1],
      ["Fusiliers", 22, 5],
      ["Guard", 8, 5],
    ] as const) {
      await blue.press(new RegExp(`^${name}`));
      const label = await named(new RegExp(`^${name}, `)).getAttribute("aria-label");
      const [x = 0, y = 0] = label?.match(/[\d.]+(?= inch)/g)?.map(Number) ?? [];
      const walk = async (inches: number, more: string, less: string) => {
        const tenths = Math.round(Math.abs(inches) * 10);
        const key = inches > 0 ? more : less;
        for (let left = tenths; left > 0; left -= left < 10 ? 1 : 10)
          await blue.page.keyboard.press(left < 10 ? `Shift+${key}` : key);
      };
      await walk(to[0] - x, "ArrowRight", "ArrowLeft");
      await walk(to[1] - y, "ArrowUp", "ArrowDown");
    }
    await blue.hears(/^Guard, Bavarians, formed, at 8 inches east, 5 inches north, facing north/);
    // The facing is a live region too, and has not changed.
    expect(await blue.heard()).not.toContainEqual(expect.stringMatching(/^0°?$/));
    await blue.confirm();
    await blue.hears(/^Turn 1 of 2\. Your turn\. Bavarians to give orders/);
    await expect(named(/^Reserve, Bavarians, .*Yet to act/)).toBeAttached();
    await expect(named(/^West Farm\. Worth 2 points\. Austrians: unknown/)).toBeAttached();
    await expect(named(/Grenzers/)).toHaveCount(0);
  });

  await test.step("a move by way of a waypoint, a refusal, the ruler and an undo", async () => {
    await blue.press("Reserve");
    await blue.hears(/^Reserve, Bavarians.* They can go 6 inches\./);
    await expect(named(/^Guard, .* 8\.1 inches north-west of Reserve/)).toBeAttached();
    await blue.type("r", "ArrowUp", "ArrowUp");
    await blue.hears(/^2″$/);
    await blue.type("Escape", "ArrowDown", "ArrowDown");
    await blue.hears(/is off the table/);
    await blue.type("Escape", "ArrowUp", "ArrowUp");
    await blue.press("Go on from here");
    await blue.type("ArrowRight");
    await expect(blue.page.getByLabel("Distance")).toHaveText("3″ of 6″");
    await blue.hears(/Ends at 16 inches east, 3 inches north\. Enter confirms\.$/);
    // The focus was on a button, which this Enter must not press.
    await blue.type("Enter");
    await red.hears(/^Reserve moves/);
    await blue.press(/^Undo my last order/);
    await expect(named(/^Reserve, .*15 inches east.*Yet to act/)).toBeAttached();
  });

  await test.step("a take-back is asked for from the log, heard and agreed", async () => {
    await blue.press("Fusiliers");
    await blue.hears(/^Fusiliers, Bavarians.* 1, Enter East Farm/);
    await blue.type("1");
    await blue.confirm();
    await expect(blue.visitor.section("East Farm")).toContainText("Fusiliers");
    await tabTo(blue.visitor.log.locator('button[tabindex="0"]'));
    await blue.type("ArrowUp", "ArrowDown", "Enter");
    await blue.press(/^Ask to go back to before/);
    await blue.press("Ask to take back");
    await red.hears(/^Blue player.* asks/);
    await red.hears(/awaits your answer/);
    await red.press("See what it undoes…");
    await red.press("Agree");
    await blue.hears(/agrees/);
    await red.expectFocus();
  });

  await test.step("an attack is heard with its odds, and then with its dice", async () => {
    await blue.press("Guard");
    await blue.press(/^Attack West Farm/);
    await blue.hears(/Assumed, not known: .*%.*Enter confirms/);
    await blue.type("Enter");
    await red.hears(/^Guard attacks West Farm/);
    await playOut([blue, red]);
    // The combat may have ended the match, and is then said just after the result is shown.
    await expect
      .poll(red.heard)
      .toContainEqual(expect.stringMatching(/^Guard.* against Grenzers.* Combat: [1-6], [1-6]/));
  });

  await test.step("the replay", async () => {
    await blue.activate(blue.visitor.dialog.getByRole("link", { name: "Watch the replay" }));
    await expect(blue.page.getByRole("slider", { name: "Moment" })).toBeVisible();
    const before = (await blue.heard()).length;
    await blue.type("f");
    await expect
      .poll(async () => (await blue.heard()).slice(before).at(-1))
      .toMatch(/Guard.*(West Farm|Grenzers)/);
    await blue.press("Next turn");
    await blue.type("Enter", "Enter");
    await expect(blue.page.getByRole("button", { name: "Next turn" })).toBeDisabled();
    await expect(blue.page.getByRole("button", { name: "Next turn" })).toBeFocused();
  });
});

test("a skirmish is played, with its questions and a ground plan", async ({ server, visit }) => {
  const links = deployedMatch(server, "three-houses");
  const sit = async (link: string) => {
    const visitor = await visit({}, link);
    await expect(visitor.prompt).toBeVisible();
    return KeyboardUser.of(visitor);
  };
  const [red, blue] = [await sit(links.red), await sit(links.blue)];

  await blue.press(/Raiders/);
  await blue.press(/^Charge Cottage/);
  await blue.confirm();
  await red.press(/^Hold, with/);
  await red.hears(/^1, Hold.* 2, /);
  // A count that reaches its limit keeps the focus, or the next Enter would give the order.
  const fewer = red.visitor.orders
    .getByRole("group", { name: /south door/i })
    .getByRole("button", { name: "Fewer" });
  await red.activate(fewer);
  await red.type("Enter", "Enter", "Enter");
  await expect(fewer).toBeFocused();
  expect(red.visitor.given).toEqual([]);
  await red.type("2");
  await red.confirm();

  /** Goes by the arrow keys to the first square that is described so, and presses it. */
  const pick = async (player: KeyboardUser, description: string) => {
    const squares = player.page.getByRole("group", { name: /^Squares/ });
    const wanted = squares.locator(`[aria-description*="${description}"]`).first();
    const name = (await wanted.getAttribute("aria-label"))?.slice(0, 2) ?? "";
    await tabTo(squares.locator('[tabindex="0"]'));
    const times = (count: number, key: string) => Array<string>(count).fill(key);
    await player.type(...times(5, "ArrowLeft"), ...times(4, "ArrowUp"));
    await player.type(...times("abcdef".indexOf(name.charAt(0)), "ArrowRight"));
    await player.type(...times(Number(name.charAt(1)) - 1, "ArrowDown"), "Enter");
    return name;
  };
  await pick(red, "can be moved");
  const placed = await pick(red, "within reach");
  await red.confirm();
  await expect(blue.page.getByRole("button", { name: `${placed}: Militia` })).toBeVisible();

  await blue.press("Clear the moves");
  await blue.press(/^Bring in Raiders by the south door/);
  const entered = await pick(blue, "within reach");
  await blue.confirm();
  await expect(red.page.getByRole("button", { name: `${entered}: Raiders` })).toBeVisible();

  await playOut([blue, red]);
  await red.hears(/Victory to|It is a draw/);
});
