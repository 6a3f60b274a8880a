import { fromBinary } from "@bufbuild/protobuf";
import { ClientMessageSchema } from "@proto/wire";
import { encode } from "uqr";
import { expectSound } from "../support/axe";
import { expect, PHONE, scenarioFile, test } from "../support/fixtures";
import { deployedPlayers, newMatch } from "../support/terminal";
import type { Visitor } from "../support/visitor";

const rows = ({ page }: Visitor) =>
  page.getByRole("list", { name: "My matches" }).getByRole("listitem");

const linkField = ({ page }: Visitor) =>
  page.getByRole("textbox", { name: "The link to my seats" });

async function makeLink(owner: Visitor): Promise<string> {
  await owner.page.getByRole("link", { name: /front page/ }).click();
  await owner.page.getByRole("link", { name: "The link to my seats" }).click();
  await owner.press("Make my link");
  await expect(owner.page.getByText("This link is ready")).toBeVisible();
  return linkField(owner).inputValue();
}

async function paste(visitor: Visitor, link: string): Promise<void> {
  await visitor.page.getByLabel("Paste the link").fill(link);
  await visitor.press("Open");
}

/** How many seats the server has confirmed putting on the list. That goes on behind the page. */
const seatsSentFrom = ({ page }: Visitor) =>
  page.evaluate(
    () =>
      Object.values(localStorage).filter((saved) => String(saved).includes(`"sentTo":{"`)).length,
  );

/** Which squares of the QR code on show are dark, row by row. */
const squaresOf = ({ page }: Visitor) =>
  page.locator(".qr-code[viewBox] path").evaluate((path: SVGPathElement) => {
    const middles = Array.from(
      { length: path.ownerSVGElement?.viewBox.baseVal.width ?? 0 },
      (_, index) => index + 0.5,
    );
    return middles.map((y) => middles.map((x) => path.isPointInFill(new DOMPoint(x, y))));
  });

test("one link carries my seats to another device, until it is replaced", async ({
  visit,
  server,
}) => {
  const laptop = await visit({}, deployedPlayers(server, "two-farms", "--deadline", "3d").blue);
  await expect(laptop.prompt).toBeVisible();
  const farms = laptop.page.url();
  const link = await makeLink(laptop);
  await laptop.press("QR code");
  expect(await squaresOf(laptop)).toEqual(encode(link, { ecc: "M", border: 4 }).data);

  const phone = await visit(PHONE, link);
  await expect(rows(phone)).toHaveText([
    /Two farms.*Bavarians against Red player.*Your turn.*2 days 23 h left/,
  ]);
  expect(phone.page.url()).toBe(`${server.url}#seats`);
  await expectSound(phone.page, "the link to my seats");

  // A seat that is taken later opens from the address that a notice gives.
  await laptop.page.goto(deployedPlayers(server, "three-houses").red);
  await expect(laptop.prompt).toBeVisible();
  await expect.poll(() => seatsSentFrom(laptop)).toBe(2);
  await phone.page.goto(laptop.page.url());
  await expect(phone.prompt).toBeVisible();

  await phone.page.evaluate(() => localStorage.clear());
  await phone.page.goto(`${server.url}#`);
  await phone.page.getByText("a link to paste").click();
  await paste(phone, "my seats");
  await expect(phone.page.getByRole("alert")).toContainText("not a link");
  await paste(phone, link.slice(0, -14));
  await expect(phone.page.getByRole("alert")).toContainText("cut short");
  await phone.page.goto(`${server.url}#seats`);
  await expect(phone.page.getByRole("button", { name: "Make my link" })).toBeVisible();
  await paste(phone, link);
  await expect(rows(phone)).toHaveText([/Two farms.*Your turn/, /^Three houses(?!.*Your turn)/]);
  await rows(phone).first().getByRole("link").click();
  await expect(phone.prompt).toContainText("Your turn");

  await laptop.page.goto(link);
  await laptop.press("Replace the link…");
  await laptop.press("Replace it");
  await expect(laptop.page.getByText("The old one no longer works")).toBeVisible();
  await expect(phone.page.getByRole("alert")).toContainText("has been replaced");
  await paste(phone, link);
  await expect(phone.page.getByRole("heading")).toHaveText("This link does not open your seats");
  await phone.page.goto(`${server.url}#`);
  await expect(rows(phone).filter({ hasText: "Two farms" })).toContainText(
    /Needs the new link.*Forget/,
  );
  await phone.page.goto(await linkField(laptop).inputValue());
  await phone.press("Yes, it is mine");
  await expect(rows(phone)).toHaveText([/Your turn/, /Three houses/]);

  phone.page.once("dialog", (question) => void question.accept());
  await phone.press("Forget this match", rows(phone).last());
  await expect(rows(phone)).toHaveCount(1);
  await phone.page.reload();
  await expect(rows(phone)).toHaveText([/Your turn/]);
  await phone.page.goto(farms);
  await phone.endPhase();
});

test("a device that looks in the middle of a replacement still asks for the new link", async ({
  visit,
  server,
}) => {
  const laptop = await visit();
  let closeOldList: (() => void) | undefined;
  await laptop.page.routeWebSocket(/\/ws$/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((frame) => {
      const { kind } = fromBinary(ClientMessageSchema, Buffer.from(frame));
      if (kind.case === "closeSeatList") closeOldList = () => real.send(frame);
      else real.send(frame);
    });
  });
  await laptop.page.reload();
  await laptop.takeSeat(newMatch(server, scenarioFile("two-farms")).links.red, "Ann");
  const phone = await visit(PHONE, await makeLink(laptop));
  await expect(rows(phone)).toHaveText([/Your turn/]);

  await laptop.press("Replace the link…");
  await laptop.press("Replace it");
  await expect.poll(() => closeOldList).toBeDefined();
  await phone.page.reload();
  await expect(phone.page.getByText("None yet.")).toBeVisible();

  closeOldList?.();
  await expect(laptop.page.getByText("The old one no longer works")).toBeVisible();
  await phone.page.reload();
  await expect(rows(phone)).toHaveText([/Two farms.*Needs the new link.*Forget/]);
  await phone.page.goto(await linkField(laptop).inputValue());
  await phone.press("Yes, it is mine");
  await expect(rows(phone)).toHaveText([/Your turn/]);
});

test("a stranger's link takes nothing unasked, and a replacement that is cut off is finished", async ({
  visit,
  server,
}) => {
  const owner = await visit();
  const sent: string[] = [];
  let cutOff = "";
  await owner.page.routeWebSocket(/\/ws$/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((frame) => {
      const kind = fromBinary(ClientMessageSchema, Buffer.from(frame)).kind.case ?? "";
      sent.push(kind);
      if (kind !== cutOff) real.send(frame);
    });
  });
  const keeps = () => sent.filter((kind) => kind === "keepSeat").length;
  await owner.page.reload();
  await owner.takeSeat(newMatch(server, scenarioFile("two-farms")).links.red, "Ann");

  await owner.page.goto(`${server.url}#seats/${"a".repeat(40)}`);
  await owner.press("No, change nothing");
  const old = await makeLink(owner);
  await owner.page.reload();
  await expect(rows(owner)).toHaveText([/Your turn/]);
  expect(keeps()).toBe(1);

  // This device has only the list's key, and still moves the seat.
  await owner.page.evaluate(() => localStorage.clear());
  await owner.page.goto(old);
  await expect(rows(owner)).toHaveText([/Your turn/]);
  cutOff = "keepSeat";
  await owner.press("Replace the link…");
  await owner.press("Replace it");
  await expect.poll(keeps).toBe(2);
  cutOff = "";
  await owner.page.reload();
  await expect(rows(owner)).toHaveText([/Your turn/]);
  await expect(linkField(owner)).not.toHaveValue(old);
  await owner.page.goto(old);
  await expect(owner.page.getByRole("alert")).toContainText("has been replaced");
});
