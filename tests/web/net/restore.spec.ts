import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, host, test } from "../support/fixtures";
import { PROGRAM, type Server } from "../support/server";
import type { Visitor } from "../support/visitor";

const backUp = ({ folder, store }: Server) =>
  execFileSync(PROGRAM, ["backup", join(folder, "copy.db"), "--db", store]);

async function restore(server: Server): Promise<void> {
  await server.kill();
  execFileSync(PROGRAM, ["restore", join(server.folder, "copy.db"), "--db", server.store]);
  await server.start();
}

const banner = ({ page }: Visitor) => page.getByText("The host has restored a backup");

async function attack(blue: Visitor, unit: string, farm: RegExp): Promise<void> {
  await blue.select(unit);
  await blue.choose(farm);
  await blue.confirm();
}

test("players are told of each restore, and the dice of all its seeds can be checked", async ({
  visit,
  server,
}) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  backUp(server);
  await attack(blue, "Guard", /Attack West Farm/);
  await blue.endPhase();

  await restore(server);
  await expect(blue.log).toContainText("with fresh dice");
  await expect(banner(red)).toBeVisible();
  await red.press("Understood");
  await expect(banner(red)).toBeHidden();
  await attack(blue, "Guard", /Attack West Farm/);
  await blue.endPhase();

  backUp(server);
  await restore(server);
  await expect(banner(red)).toBeVisible();
  await red.concede();
  await red.press("Close");
  await red.openTab("Record");
  await red.press("Check the dice");
  await expect(red.page.getByRole("tabpanel").getByRole("status")).toContainText(
    /Checked [1-9]\d* dice: all follow.*After 2 restores.*this browser saved\./,
  );
});

test("a seat that was claimed after the backup is claimed again", async ({ visit, server }) => {
  const [red, blue] = [await visit(), await visit()];
  const links = await host(red, "two-farms");
  backUp(server);
  await blue.takeSeat(links.blue, "Blue player");

  await restore(server);
  await expect(banner(blue)).toBeVisible();
  await deployAtFarms(red, blue);
});
