import { test as base } from "@playwright/test";
import { Server } from "./server";

export const test = base.extend<{ server: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  server: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.remove();
  },
});
