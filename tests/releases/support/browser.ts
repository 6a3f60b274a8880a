import type { Page } from "@playwright/test";
import { chromium } from "../../web/support/chromium";

export const BROWSER = {
  viewport: { width: 1440, height: 900 },
  launchOptions: { executablePath: chromium(), args: ["--disable-gpu", "--no-proxy-server"] },
};

export const press = (within: Pick<Page, "getByRole">, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).first().click();

export const follow = (within: Pick<Page, "getByRole">, name: string | RegExp) =>
  within.getByRole("link", { name }).first().click();

export const seatsLinkField = (page: Page) =>
  page.getByRole("textbox", { name: "The link to my seats" });
