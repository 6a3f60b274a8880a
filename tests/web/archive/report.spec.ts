import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { marked } from "marked";
import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, PHONE, scenarioFile, test } from "../support/fixtures";
import { withoutReview } from "../support/go-between";
import { PROGRAM, type Server } from "../support/server";
import type { Visitor } from "../support/visitor";

/** Plays a match between bots, and returns its id and its spectators' link. */
async function playedByBots(server: Server, scenario: string, ...options: string[]) {
  const run = async (...words: string[]) => {
    const settings = { env: { XDG_STATE_HOME: server.folder }, maxBuffer: Infinity };
    return (await promisify(execFile)(PROGRAM, words, settings)).stdout;
  };
  const { match, links } = JSON.parse(
    await run("new", scenario, "--server", server.url, "--json", ...options),
  ) as { match: string; links: Record<"red" | "blue" | "spectator", string> };
  await Promise.all([links.red, links.blue].map((link) => run("play", link, "--bot", "smart")));
  return { match, spectator: links.spectator };
}

/** Each label that touches another, or is not wholly on its map, as the browser drew them. */
const misplacedLabels = (page: Page) =>
  page.locator("figure > svg").evaluateAll((maps) =>
    maps.flatMap((map) => {
      const frame = map.getBoundingClientRect();
      const labels = [...map.querySelectorAll<SVGGElement>(".label")];
      const boxes = labels.map((label) => label.getBoundingClientRect());
      // A box includes the halo round its letters, and the font's room above and below them.
      const slack = 2.5 * (frame.width / (map as SVGSVGElement).viewBox.baseVal.width);
      const overlap = (a: DOMRect, b: DOMRect) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
      return boxes.flatMap((box, index) =>
        box.left < frame.left - slack ||
        box.right > frame.right + slack ||
        boxes.slice(index + 1).some((other) => overlap(box, other))
          ? [`${map.parentElement?.id ?? ""}: ${labels[index]?.textContent ?? ""}`]
          : [],
      );
    }),
  );

test("the result, the Record tab and the archive each lead to the report", async ({ visit }) => {
  const { red, blue } = await seatAtFarms(visit);
  await deployAtFarms(red, blue);
  await blue.concede();
  const opened = ({ page }: Visitor) =>
    expect(page.getByRole("heading", { name: "Forces and briefings" })).toBeVisible();

  await red.dialog.getByRole("link", { name: "Battle report" }).click();
  await opened(red);
  await expect(red.page.getByText("Conceded by").first()).toBeVisible();
  await red.page.getByRole("link", { name: "Watch the replay" }).click();
  await red.openTab("Record");
  await red.page.getByRole("link", { name: "Battle report" }).click();
  await opened(red);

  const stranger = await withoutReview(await visit());
  await stranger.page.getByRole("link", { name: "Battle report" }).click();
  await opened(stranger);
  const address = stranger.page.url();
  await expect(stranger.page.getByText("deployed and ready").first()).toBeHidden();
  await stranger.page.getByRole("link", { name: "The full log" }).click();
  await expect(stranger.page.getByText("deployed and ready").first()).toBeVisible();
  expect(stranger.page.url()).toBe(address);
});

for (const scenario of ["market-town", "manor-house"]) {
  test(`${scenario}: a phone shows it whole, and no labels overlap`, async ({ server, visit }) => {
    const { match } = await playedByBots(server, scenario);
    const { page } = await withoutReview(await visit(PHONE));
    await page.goto(`${server.url}report.html#${match}`);
    await expect(page.getByRole("img", { name: "Map: the table after turn 2" })).toBeVisible();
    expect(await page.locator(".label").count()).toBeGreaterThan(50);
    expect(await misplacedLabels(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}

test("an unlisted match's report opens only with a secret", async ({ server, visit }) => {
  const { match, spectator } = await playedByBots(server, scenarioFile("two-farms"), "--unlisted");
  const { page } = await visit();
  await page.goto(`${server.url}report.html#${match}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("There is no report here");
  await page.goto(
    `${server.url}report.html#${match}${spectator.slice(spectator.lastIndexOf("/"))}`,
  );
  await expect(page.getByRole("heading", { name: "The score" })).toBeVisible();
});

test("it is saved as a page and as Markdown, and users' text stays text", async ({
  server,
  visit,
}) => {
  const name = "1. <i>*a*</i> [b](c) | `d` --> www.e.org";
  const prose = [
    "# one",
    "- two",
    "    three",
    "===",
    "![x](pictures/start.svg)",
    "&amp; ~~y~~ <!--markdown",
  ];
  const file = join(server.folder, "marked.toml");
  const farms = readFileSync(scenarioFile("two-farms"), "utf8").replace(/^description.*$/m, "");
  writeFileSync(
    file,
    `description = ${JSON.stringify(prose.join("\n"))}\n${farms.replace("Grenzers", name)}`,
  );
  const { match } = await playedByBots(server, file);
  const reader = await withoutReview(await visit());
  await reader.page.goto(`${server.url}report.html#${match}`);
  const figures = reader.page.locator("figure");
  await expect(figures.first()).toBeVisible();
  const html = (await reader.download("Save the page")).toString();
  const files = unzipSync(await reader.download("Save as Markdown"));
  const markdown = await marked(strFromU8(files["report.md"] ?? new Uint8Array()));

  const pictures = [...markdown.matchAll(/<img src="([^"]+)"/g)].map((found) => found[1] ?? "");
  expect(pictures).toHaveLength(await figures.count());
  for (const picture of pictures) {
    expect(strFromU8(files[picture]?.slice(1, 4) ?? new Uint8Array()), picture).toBe("PNG");
    expect(files[picture]?.length, "a blank picture is smaller").toBeGreaterThan(8000);
  }
  const offline = await reader.page.context().newPage();
  for (const page of [html, markdown]) {
    await offline.setContent(page);
    await expect(offline.getByRole("cell", { name, exact: true }).first()).toBeVisible();
    await expect(offline.locator("blockquote").first()).toHaveText(
      prose.map((line) => line.trim()).join(" "),
      { useInnerText: true },
    );
    await expect(offline.locator("i, em, del, script, blockquote *:not(p, br)")).toHaveCount(0);
    await expect(offline.locator("a:not([href^='#chapter'])")).toHaveCount(0);
  }
});
