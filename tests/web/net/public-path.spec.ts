import { expect, test } from "../support/fixtures";

test.beforeEach(async ({ server }) => {
  server.options = ["--public-url", `${server.url}club/wargames`];
  await server.kill();
  await server.start();
});

test("the public address opens without its last slash", async ({ page, server }) => {
  await page.goto(`${server.url}club/wargames?from=mail#new`);
  await expect(page).toHaveURL(`${server.url}club/wargames/?from=mail#new`);
  await expect(page.locator("main")).toBeVisible();
});

test("it opens too when a proxy strips the path, and so hides the slash", async ({
  page,
  server,
}) => {
  const home = `${server.url}club/wargames`;
  await page.route("**/*", async (route) => {
    const url = route.request().url();
    if (!url.startsWith(home)) return route.fulfill({ status: 404 });
    const stripped = server.url + url.slice(home.length).replace(/^\//, "");
    return route.fulfill({ response: await route.fetch({ url: stripped }) });
  });
  await page.goto(home, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${home}/`);
  await expect(page.locator("main")).toBeVisible();
  // Fonts may still be on their way through the proxy.
  await page.unrouteAll({ behavior: "wait" });
});
