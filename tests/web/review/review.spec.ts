import { create, isMessage } from "@bufbuild/protobuf";
import { Refusal_Code, Side } from "@proto/basics";
import { Review_TurningPoint_Cause as Cause, Review_TurningPointSchema } from "@proto/coaching";
import { PartSchema } from "@proto/position";
import { expectSound } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { everythingSentTo } from "../support/frames";
import { intercept, type Passing } from "../support/go-between";
import type { Server } from "../support/server";
import { deployedPlayers, type } from "../support/terminal";
import type { Visitor } from "../support/visitor";

/** A short match, which blue concedes after two moves. */
function finishedMatch(server: Server, ...options: string[]) {
  const links = deployedPlayers(server, "two-farms", ...options);
  type(server, links.blue, "move guard to 8,6", "move reserve to 15,4", "concede", "yes");
  return links;
}

const progressIn = ({ message: { kind } }: Passing) =>
  kind.case === "reviewProgress" ? kind.value : undefined;

/** Holds each finished review back from the browser, and passes on none of the progress before it. */
async function heldReviews(visitor: Visitor) {
  const held: Passing[] = [];
  await intercept(visitor, "reviewProgress", (passing) => {
    if (progressIn(passing)?.review) held.push(passing);
  });
  return async () => {
    await expect.poll(() => held.length, { timeout: 120_000 }).toBe(1);
    const [passing] = held.splice(0);
    if (!passing) throw new Error("No review came.");
    return passing;
  };
}

/** Opens a replay's Review tab, and holds back the review that it asks for. */
async function heldReviewOfReplay(reader: Visitor, server: Server): Promise<Passing> {
  const nextReview = await heldReviews(reader);
  await reader.page.goto(finishedMatch(server).red.replace(/red\/key.*/, "replay/spectator/0"));
  await reader.page.reload();
  await reader.openTab("Review");
  return nextReview();
}

const progress = (value: object) => ({ kind: { case: "reviewProgress", value } }) as const;

test("the result leads to the review, which outlasts a refusal and a lost connection", async ({
  visit,
  server,
}) => {
  const player = await visit(PHONE);
  const { page } = player;
  const nextReview = await heldReviews(player);
  await page.goto(finishedMatch(server, "--unlisted").red);
  await page.reload();
  await player.hit(player.dialog.getByRole("link", { name: "Review the match" }));
  const panel = page.getByRole("tabpanel", { name: "Review" });

  const { send } = await nextReview();
  send(progress({ waitingBehind: 2 }));
  await expect(panel).toContainText("waiting behind 2 other matches");
  send(progress({ percent: 40 }));
  await expect(panel.getByRole("progressbar")).toHaveAttribute("value", "40");
  send(progress({ refusal: { code: Refusal_Code.NOT_READY, text: "too many are waiting" } }));
  await expect(panel.getByRole("alert")).toContainText("too many are waiting");
  await player.press("Try again");

  const { cut } = await nextReview();
  await page.route("**/healthz", (route) => route.abort());
  await cut();
  await expect(panel).toContainText("The connection is lost");
  await page.unroute("**/healthz");
  (await nextReview()).send();

  const chart = panel.getByRole("slider", { name: "Chance of winning" });
  await expect(chart).toHaveAttribute(
    "aria-valuetext",
    /^Deployment: Austrians \d+%, Bavarians \d+%/,
  );
  await player.hit(chart);
  await expect(chart).not.toHaveValue("0");
  await expect(page.getByRole("slider", { name: "Moment" })).toHaveValue(await chart.inputValue());
  await expectSound(page, "the review");
});

test("a turning point shows the player's view, and the order that the computer would have given", async ({
  visit,
  server,
}) => {
  const reader = await visit();
  const { page } = reader;

  // Where a match turns is up to the computer, so this one is given a turning point at a real moment.
  const passing = await heldReviewOfReplay(reader, server);
  const review = progressIn(passing)?.review;
  const [before, after] = review?.moments.filter(({ turn }) => turn === 1) ?? [];
  const part = everythingSentTo(reader)
    .filter((value) => isMessage(value, PartSchema))
    .find(({ side }) => side === Side.BLUE)?.id;
  const order = { kind: { case: "move", value: { part, to: { x: 300, y: 900 } } } } as const;
  const point = create(Review_TurningPointSchema, {
    ...{ before, after, side: Side.BLUE, cause: Cause.CHOICE },
    heading: "Turn 1: a <b>poor</b> choice",
    text: "The Guard hung back.",
    instead: [{ order, label: "Go round the farm", reason: "It may be held." }],
  });
  review?.turningPoints.splice(0, Infinity, point);
  passing.send();

  const item = page.getByRole("list", { name: "Turning points" }).locator("> li");
  await expect(item).toHaveText(
    /a <b>poor<\/b> choice Choice.*hung back.*Go round the farm. It may be held/,
  );
  await expect(page.locator(".chart .swing")).toHaveText("1");
  await reader.press(/Turn 1: a/);
  await expect(page.getByRole("button", { name: "Bavarians", pressed: true })).toBeVisible();
  await expect(reader.prompt).toContainText("Bavarians to give orders");
  await expect(page.locator(".suggested-order .arrow")).toHaveCount(1);
  await expectSound(page, "a turning point");

  await page.getByRole("slider", { name: "Chance of winning" }).press("End");
  await expect(reader.prompt).toContainText(/concede/i);
  await expect(page.locator(".suggested-order")).toHaveCount(0);
});

test("the chart stays in sight beside the last turning point, and orders that agree are listed", async ({
  visit,
  server,
}) => {
  const reader = await visit({ viewport: { width: 1366, height: 800 } });
  const { page } = reader;
  const passing = await heldReviewOfReplay(reader, server);
  const review = progressIn(passing)?.review;
  const [before, after] = review?.moments.filter(({ turn }) => turn === 1) ?? [];
  const points = ["First", "Second", "Third"].map((heading) =>
    create(Review_TurningPointSchema, {
      ...{ before, after, heading, side: Side.BLUE, agrees: true },
      text: "The Guard went forward, and the dice went against it. ".repeat(4),
      instead: [{ label: "Attack the farm", reason: "It is worth the most." }],
    }),
  );
  review?.turningPoints.splice(0, Infinity, ...points);
  passing.send();

  await reader.press(/Third/);
  await expect(page.getByRole("button", { name: /Third/, pressed: true })).toBeVisible();
  const order = page.getByRole("listitem").getByText("Attack the farm").last();
  await expect(order).toBeInViewport();
  await expect(page.locator(".review .note").last()).toContainText("done the same:");
  await expect(page.getByRole("slider", { name: "Chance of winning" })).toBeInViewport({
    ratio: 0.99,
  });
});

test("the report can be read at once, and gains the review", async ({ visit, server }) => {
  const reader = await visit();
  const { page } = reader;
  const nextReview = await heldReviews(reader);
  await page.goto(finishedMatch(server).red.replace(/#(\w+).*/, "report.html#$1"));
  const saved = async () => (await reader.download("Save the page")).toString();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expectSound(page, "a report that awaits its review", ".report-bar");
  expect(await saved()).not.toMatch(/chance of winning/i);
  await page.getByRole("link", { name: "The full log" }).click();
  const line = page.getByText("deployed and ready").first();
  await expect(line).toBeInViewport();

  (await nextReview()).send();
  await expect(page.getByRole("status")).toContainText("now includes");
  await expect(line).toBeInViewport();
  await expect(page.getByText(/chance of winning/i).first()).toBeVisible();
  expect(await saved()).toMatch(/chance of winning/i);
});
