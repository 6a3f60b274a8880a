import { spawnSync } from "node:child_process";
import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, test, upload } from "../support/fixtures";
import { wordsSentTo } from "../support/frames";
import { PROGRAM } from "../support/server";
import { makeTheRuling, rule } from "../support/umpiring";

test("the umpire whispers, reveals, moves, pauses, rewinds and reseats", async ({ visit }) => {
  const { red, blue, links } = await seatAtFarms(visit);
  const umpire = await visit();
  await umpire.takeSeat(links.umpire, "Umpire");
  await deployAtFarms(red, blue);

  await rule(umpire, "Whisper to a side", { To: "Bavarians", Message: "Smoke rises in the west" });
  await expect(blue.log).toContainText("Smoke rises in the west");
  await expect(red.log.locator(".act")).toHaveCount(1);
  expect(wordsSentTo(red)).not.toContain("Smoke");

  await rule(umpire, "Reveal a section", { Section: "West Farm", To: "Bavarians" });
  await expect(blue.section("West Farm")).toContainText("Grenzers");

  await umpire.drag([15, 2], [22, 11]);
  await umpire.page.getByLabel("Reason").fill("They found the back door");
  await makeTheRuling(umpire);
  await expect(blue.section("East Farm")).toContainText("Reserve");

  await umpire.press("Pause");
  await expect(blue.prompt).toContainText("Paused");
  await umpire.press("Resume");

  await blue.drag([8, 5], [4, 5]);
  await blue.confirm();
  await umpire.openTab("Log");
  await umpire.press(/^Guard moves/, umpire.log);
  await umpire.press("Rewind to before this order…");
  await umpire.press("Rewind");
  await expect(blue.orders.getByRole("button", { name: "Guard" })).toBeVisible();

  await rule(umpire, "Give a lost seat a new link", { Side: "Bavarians" });
  await expect(blue.page.getByRole("heading", { level: 1 })).toHaveText(
    "This seat cannot be opened",
  );
  await blue.takeSeat(
    await umpire.page.getByRole("textbox", { name: "New link" }).inputValue(),
    "Again",
  );
  await blue.endPhase();
});

test("a player undoes a move alone, and takes back a turn by consent", async ({ visit }) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  const waiting = blue.orders.getByRole("listitem");

  await blue.drag([15, 2], [15, 6]);
  await blue.confirm();
  await expect(waiting).toHaveCount(2);
  await blue.press(/^Undo/);
  await expect(waiting).toHaveCount(3);

  await blue.drag([8, 5], [4, 5]);
  await blue.confirm();
  await blue.endPhase();
  await blue.press(/^Turn 1 .* Bavarians/, blue.log);
  await blue.press("Ask to go back to here…");
  await expect(blue.dialog.getByRole("listitem").first()).toContainText("Guard moves");
  await blue.press("Ask to take back");
  await red.press("See what it undoes…");
  await expect(red.dialog.getByRole("listitem").first()).toContainText("Guard moves");
  await red.press("Agree");
  await expect(blue.prompt).toContainText("Your turn");
  await expect(waiting).toHaveCount(3);
});

test("a finished match is checked, downloaded and played on from", async ({ visit }) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  await blue.select("Guard");
  await blue.choose(/Attack West Farm/);
  await blue.confirm();
  await blue.endPhase();
  await red.concede();
  await red.press("Close");
  await red.openTab("Record");
  const record = red.page.getByRole("tabpanel");

  await red.press("Check the dice");
  await expect(record.getByRole("status")).toContainText(
    /Checked \d+ dice: all follow.*this browser saved/,
  );

  const downloading = red.page.waitForEvent("download");
  await red.press("Download the match file");
  const hash = await red.page.getByLabel("Last hash").inputValue();
  const verified = spawnSync(PROGRAM, [
    "verify",
    await (await downloading).path(),
    "--expect",
    hash,
  ]);
  expect(verified.status, String(verified.stderr)).toBe(0);

  await test.step("the check fails if the commitment saved is another", async () => {
    await red.page.evaluate(() => {
      for (const name of Object.keys(localStorage)) {
        const saved = localStorage.getItem(name) ?? "";
        localStorage.setItem(name, saved.replace(/"commitment":"\w+"/, `"commitment":"00"`));
      }
    });
    await red.press("Check the dice");
    await expect(record.getByRole("alert")).toContainText(
      "not the one that the server committed to",
    );
  });

  await blue.dialog.getByRole("link", { name: "Watch the replay" }).click();
  await blue.press("Next turn");
  await blue.press("What if? Play on from here");
  await blue.press("Both sides");
  await blue.press("Create the match");
  await expect(blue.prompt).toContainText("Your turn");
  await blue.select("Guard");
  await blue.choose(/Enter West Farm/);
  await blue.confirm();
  await expect(blue.section("West Farm").locator(".rumour.held")).toBeVisible();
});

test("a clock runs down, and an unlisted match is reached only by its links", async ({ visit }) => {
  const [red, blue] = [await visit(), await visit()];
  await upload(red, "two-farms");
  await red.page.getByLabel("Unlisted").check();
  await red.page.getByLabel("Time for each side").selectOption("15 minutes");
  await red.press("Create the match");
  await blue.takeSeat(await red.page.getByLabel("Link for Bavarians").inputValue(), "");
  await red.page.getByRole("link", { name: "Go to the table" }).click();
  await deployAtFarms(red, blue);
  const clock = red.page.getByRole("timer", { name: "Bavarians" });
  await expect(clock).toHaveText(/^1[0-5]:\d\d$/);
  await red.page.evaluate(() => {
    const trueNow = Date.now;
    Date.now = () => trueNow() + 3_600_000;
  });
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(clock, "setting the device's clock costs nothing").toHaveText(/^1[0-5]:\d\d$/);

  await blue.concede();
  await red.dialog.getByRole("link", { name: "Watch the replay" }).click();
  const link = await red.page.getByLabel("Link to this moment").inputValue();
  const stranger = await visit();
  await expect(stranger.page.getByText("Finished matches are kept here")).toBeVisible();
  await stranger.page.goto(link.slice(0, link.lastIndexOf("/")));
  await expect(stranger.page.getByRole("heading", { level: 1 })).toHaveText(
    "There is no replay here",
  );
  await stranger.page.goto(link);
  await expect(stranger.page.getByRole("region", { name: "Replay" })).toBeVisible();
});
