import { once } from "node:events";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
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
  const proxy = createServer(({ url = "" }, response) => {
    const rest = /^\/club\/wargames\/?(.*)/.exec(url)?.[1];
    if (rest === undefined) {
      response.writeHead(404).end();
      return;
    }
    get(server.url + rest, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    }).on("error", () => response.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const home = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/club/wargames`;
  try {
    await page.goto(home, { waitUntil: "commit" });
    await expect(page).toHaveURL(`${home}/`);
    await expect(page.locator("main")).toBeVisible();
  } finally {
    proxy.close().closeAllConnections();
  }
});
