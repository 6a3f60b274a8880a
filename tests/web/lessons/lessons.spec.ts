import { AxeBuilder } from "@axe-core/playwright";
import { expectSound } from "../support/axe";
import { expect, PHONE, SIDEWAYS, test } from "../support/fixtures";
import { Learner } from "../support/learner";

/** What is wrong with the layout of a step. Runs in the page. */
function layoutFaults(words: Element): string[] {
  const topmostAt = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2);
  };
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  return [
    ...(words.scrollHeight > words.clientHeight + 1 ? [words] : []),
    ...all(".prompt, [data-pointed]").filter((it) => !it.contains(topmostAt(it))),
    ...all(".coach-ring").filter((it) => !topmostAt(it)?.closest(".map")),
  ].map((it) => `${it.getAttribute("class") ?? ""}: ${it.textContent ?? ""}`);
}

function checkLayoutAtEachStep(learner: Learner): void {
  learner.onStep = () => expect.poll(() => learner.words.evaluate(layoutFaults)).toEqual([]);
}

test("the skirmish lesson is followed by touch, and leads to a real match", async ({ visit }) => {
  const visitor = await visit(PHONE);
  const learner = new Learner(visitor);
  checkLayoutAtEachStep(learner);
  await learner.open("Start the skirmish lesson");
  await learner.followUntil(/Lesson complete/);
  expect(learner.told.join("\n")).toMatch(
    /cannot see your Archers.*Every order.*Barn was empty.*Mill was not empty.*Cottage is held.*every blow/s,
  );
  expect(visitor.given.filter((kind) => kind !== "endPhase").join(" ")).toBe(
    "deploy move goIn goIn shoot charge",
  );

  await visitor.press("Play The Hamlet");
  await expect(visitor.page.getByRole("heading", { level: 1 })).toContainText("The Hamlet");
  await expect(visitor.prompt).toContainText("Raiders to deploy");
  await visitor.hit(visitor.page.getByRole("link", { name: /front page/ }));
  await expect(visitor.page.getByRole("heading", { name: /Skirmish rules/ })).toContainText("done");
});

test("the brigade lesson is followed by keyboard, and axe finds nothing", async ({ visit }) => {
  const visitor = await visit();
  const learner = new Learner(visitor, "keyboard");
  checkLayoutAtEachStep(learner);
  await learner.open("Start the brigade lesson");
  for (const step of [/Pick the spot/, /Lesson complete/]) {
    await learner.followUntil(step);
    const axe = new AxeBuilder({ page: visitor.page }).setLegacyMode().include(".coach");
    expect((await axe.analyze()).violations).toEqual([]);
    await expectSound(visitor.page, String(step));
  }
  expect(learner.told.join("\n")).toMatch(
    /cannot see your Militia.*Every order.*Barn was empty.*was not empty.*A (hit|miss).*second face of the Mill.*each round/s,
  );

  await visitor.page.keyboard.press("g");
  await visitor.page.keyboard.press("Enter");
  await expect(visitor.page.getByRole("heading", { level: 1 })).toContainText("Market town");
});

test("a learner who strays is told so, and the lesson goes on", async ({ visit }) => {
  const visitor = await visit(SIDEWAYS);
  const learner = new Learner(visitor);
  checkLayoutAtEachStep(learner);
  await learner.open("Start the brigade lesson");
  await visitor.ready();
  await expect(learner.words).toContainText("You began with everyone in the open");

  await visitor.select("Fusiliers");
  await visitor.choose(/Enter Barn/);
  await expect(learner.words).toContainText(/Move.*not what the lesson asked for/);
  await visitor.confirm();
  await expect(learner.words).toContainText(/Enter.*The Barn was empty/);

  await learner.followUntil(/Pick the spot/);
  await visitor.press("Pick it for me");
  await visitor.confirm();
  await expect(learner.words).toContainText("Every order goes like that");
  await visitor.press("Undo my last order");
  await expect(learner.words).toContainText("Start for the Mill");

  await visitor.openTab("Points");
  await expect(learner.pointedControl).toContainText("Orders");
  await visitor.hit(learner.pointedControl);
  await visitor.press("Skip this idea");
  await expect(learner.words).toContainText(/A quiet house.*Nobody is near enough/);
  await learner.followUntil(/was not empty/);

  await visitor.press("Menu");
  await visitor.hit(visitor.dialog.getByText("Concede", { exact: true }));
  await visitor.press("Concede the match");
  await learner.followUntil(/ended early.*Not shown: shell, assault/);
  await expect(learner.coach.getByRole("button")).toHaveText("Play Market town");
});

test("a lesson is resumed after a reload or a restart, or begun again", async ({
  visit,
  server,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const learner = new Learner(visitor);
  await learner.open("Start the brigade lesson");
  await learner.followUntil(/Start for the Mill/);
  await visitor.drag([3, 4.5], [6, 9]);
  await expect(learner.words).toContainText("Press Confirm");
  await page.reload();
  await learner.followUntil(/Take the Barn/);
  expect(visitor.given).toEqual(["deploy", "move"]);
  await visitor.openTab("Briefing");
  await expect(page.getByRole("tabpanel")).toContainText("unlisted");

  await page.goto("about:blank");
  await server.kill();
  await server.start();
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(server.url);
  await expect(page.getByRole("link", { name: "Resume the brigade lesson" })).toBeVisible();
  await expect(page.getByRole("list", { name: "My matches" })).toBeHidden();
  expect(fetched.join(" ")).not.toContain("lesson");
  await learner.open("Resume the brigade lesson");
  await expect(learner.words).toContainText("Take the Barn");

  await page.goto(server.url);
  await learner.open("Start again: brigade");
  await learner.followUntil(/Drag the Militia/);
  await page.reload();
  await expect(learner.words).toContainText("Drag the Militia");
});

test("a lesson asks for the host key of a server that has one", async ({ visit, server }) => {
  await server.kill();
  server.options = ["--host-key", "the-key-of-the-club"];
  await server.start();
  const visitor = await visit();
  await visitor.page.getByRole("link", { name: "Start the skirmish lesson" }).click();
  await visitor.page.getByLabel("Host key").fill("the-key-of-the-club");
  await visitor.press("Start the lesson");
  await expect(new Learner(visitor).words).toContainText("Welcome");
});
