import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, host, test, upload } from "../support/fixtures";

test("one person can take both sides of a stock scenario", async ({ visit }) => {
  const learner = await visit();
  await expect(learner.page.getByRole("img", { name: "Map of Market town" })).toBeVisible();
  await learner.press("Market town");
  await learner.press("Both sides");
  await learner.press("Create the match");
  const playingAs = learner.page
    .getByRole("group", { name: "Playing as" })
    .getByRole("button", { pressed: true });

  await expect(playingAs).toHaveText("Austrians");
  await learner.ready();
  await expect(playingAs).toHaveText("Bavarians");
  await learner.ready();
  await learner.endPhase();
  await expect(playingAs).toHaveText("Austrians");
});

test("small scenarios come first, and a card says what dusk may add", async ({ visit }) => {
  const { page } = await visit();
  const cards = page.getByRole("article");
  await expect(cards.nth(0)).toContainText(/The Hamlet.*A good first match.*5 turns ·/);
  await expect(cards.nth(1)).toContainText(/Market town.*A good first match/);
  await expect(page.getByText("A good first match")).toHaveCount(2);
  await expect(cards.last()).toContainText(/Aspern-Essling.*12 turns, and up to 2 more at dusk/);
});

test("my matches are marked where it is my turn", async ({ visit }) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  for (const { page } of [red, blue]) await page.getByRole("link", { name: /front page/ }).click();
  await expect(blue.page.getByRole("list", { name: "My matches" })).toContainText(
    /Two farms.*Your turn/,
  );
  await expect(red.page.getByRole("list", { name: "My matches" })).toContainText("Two farms");
  await expect(red.page.getByRole("list", { name: "My matches" })).not.toContainText("Your turn");
});

test("a server with a host key asks for it, and remembers one that worked", async ({
  visit,
  server,
}) => {
  await server.kill();
  server.options = ["--host-key", "the-key-of-the-club"];
  await server.start();
  const member = await visit();
  const field = member.page.getByLabel("Host key");
  await member.press("Market town");
  await field.fill("a guess");
  await member.press("Create the match");
  await expect(member.page.getByRole("alert")).toContainText("not this server's host key");
  await field.fill("the-key-of-the-club");
  await member.press("Create the match");
  await expect(member.page.getByRole("link", { name: "Go to the table" })).toBeVisible();

  await member.page.goto(server.url);
  await member.press("Crossroads");
  await expect(field).toHaveValue("the-key-of-the-club");
});

test("a broken scenario is refused with its line", async ({ visit }) => {
  const visitor = await visit();
  await upload(visitor, "broken");
  await expect(visitor.page.getByRole("alert")).toContainText(/broken\.toml.*Line 3/);
});

test("markup in a name, a chat line or a scenario stays text", async ({ visit }) => {
  const markup = `<img src=x onerror="document.title='owned'"><b>bold</b>`;
  const [red, watcher] = [await visit(), await visit()];
  const links = await host(red, "two-farms", markup);
  await red.say(markup);

  await watcher.page.goto(links.spectator);
  await watcher.openTab("Briefing");
  await expect(watcher.page.getByRole("tabpanel")).toContainText(markup);
  await expect(watcher.page.getByRole("tabpanel")).toContainText("<b>This is not markup.</b>");
  await expect(watcher.page.locator("aside :is(img, b)")).toHaveCount(0);
  await watcher.openTab("Log");
  await expect(watcher.log.locator(".said")).toContainText(markup);
  await expect(watcher.page.locator("aside :is(img, b)")).toHaveCount(0);
  await expect(watcher.page.getByLabel("Chat")).toBeHidden();
});

test("the page has a strict content policy, and weighs under 200 KiB with every font", async ({
  server,
  request,
}) => {
  const files = [
    "",
    "app.js",
    "app.css",
    "icon.svg",
    "sans.woff2",
    "sans-bold.woff2",
    "serif-bold.woff2",
  ];
  let bytes = 0;
  for (const file of files) {
    const response = await request.get(server.url + file, { failOnStatusCode: true });
    expect(response.headers()["content-security-policy"]).toMatch(
      /^default-src 'none'(?!.*unsafe)/,
    );
    bytes += Number(response.headers()["content-length"]);
  }
  expect(bytes).toBeLessThan(200 * 1024);
});
