import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Event } from "@proto/event";
import type { Update } from "@proto/update";
import { playedByBots } from "../support/bot-match";
import { playingAtFarms } from "../support/farms";
import { expect, test } from "../support/fixtures";
import { PROGRAM } from "../support/server";
import type { Visitor } from "../support/visitor";

/** What the screen must show at a step, going by the events alone. */
interface Due {
  text: string;
  turn: number;
  over: boolean;
  /** The models that each unit has lost, by its name. */
  lost: Record<string, number>;
  event?: Event;
}

const historyOf = ({ frames }: Visitor) =>
  frames.flatMap(({ kind }) => (kind.case === "history" ? kind.value.updates : []));

function dueAtEachStep(updates: Update[]): Due[] {
  const units = updates[0]?.view?.scenario?.units ?? [];
  let now: Due = { text: "", turn: 0, over: false, lost: {} };
  const dueAfter = new Map<number, Due>();
  let askedFor = 0;
  return updates.flatMap(({ seq, notices, events, view }) => {
    const steps = notices.map(({ text, kind }): Due => {
      const act = kind.case === "act" ? kind.value.kind : undefined;
      if (act?.case === "askTakeBack") askedFor = act.value.toSeq;
      const ruling = act?.case === "ruling" ? act.value.kind : undefined;
      if (view)
        now = dueAfter.get(ruling?.case === "rewind" ? ruling.value.toSeq : askedFor) ?? now;
      return { ...now, text };
    });
    for (const event of events) {
      const { kind, text } = event;
      now = { ...now, lost: { ...now.lost }, over: kind.case === "ended" };
      if (kind.case === "phaseBegan") now.turn = kind.value.turn;
      if (kind.case === "suffered" && kind.value.lost > 0) {
        const name = units[kind.value.unit - 1]?.name ?? "";
        now.lost[name] = (now.lost[name] ?? 0) + kind.value.lost;
      }
      steps.push({ ...now, text, event });
    }
    dueAfter.set(seq, now);
    return steps;
  });
}

const onScreen = ({ page }: Visitor) =>
  page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const text = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    const lost = all(".roster summary").flatMap(({ children: [name, state] }) => {
      const found = /(?:^|; )(?:(\d+) )?lost$/.exec(state?.textContent ?? "");
      return found ? [[name?.textContent ?? "", Number(found[1] ?? 1)] as const] : [];
    });
    const places = all(".map g.troops").map((troops) => {
      const { e, f } = (troops as SVGGElement).transform.baseVal.getItem(0).matrix;
      return [troops.getAttribute("data-thing") ?? "", [e, 0 - f]] as const;
    });
    return {
      caption: text(".caption p"),
      turn: Number(/Turn (\d+)/.exec(text("h1 small"))?.[1] ?? 0),
      prompt: text(".prompt").trim(),
      lost: Object.fromEntries(lost),
      places: Object.fromEntries(places),
      rest: all(".label, .roster summary, .legend").map((element) => element.textContent),
    };
  });

async function walkForwardsAndBack(visitor: Visitor): Promise<void> {
  const { page } = visitor;
  await visitor.openTab("Troops");
  const steps = dueAtEachStep(historyOf(visitor));
  const result = steps.at(-1)?.text ?? "";
  expect(steps.at(-1)?.over).toBe(true);
  const screens = [];
  for (const { text, turn, over, lost, event } of steps) {
    const screen = await onScreen(visitor);
    expect(screen.caption).toContain(text);
    expect({ text, turn: screen.turn, over: screen.prompt === result, lost: screen.lost }).toEqual({
      text,
      turn,
      over,
      lost,
    });
    if (event?.kind.case === "moved") {
      expect(screen.places[`part:${event.kind.value.part}`], text).toEqual([
        event.at?.x,
        event.at?.y,
      ]);
    }
    screens.push(screen);
    await page.keyboard.press("ArrowRight");
  }
  for (const screen of screens.reverse()) {
    expect(await onScreen(visitor)).toEqual(screen);
    await page.keyboard.press("ArrowLeft");
  }
}

test("every step of a match is true, forwards and back", async ({ visit, server }) => {
  const match = await playedByBots(server, "hamlet");
  const visitor = await visit({}, `${server.url}#${match}/replay/red/0`);
  await expect(visitor.page.locator(".legend").first()).toContainText("45:00");
  await walkForwardsAndBack(visitor);
});

test.describe("a match that the first release stored", () => {
  let visitor: Visitor;
  test.beforeEach(async ({ visit, server }) => {
    await server.kill("SIGTERM");
    for (const ending of ["-wal", "-shm"]) rmSync(server.store + ending, { force: true });
    copyFileSync(
      fileURLToPath(new URL("../../server/fixtures/brigade.db", import.meta.url)),
      server.store,
    );
    const listed = execFileSync(PROGRAM, ["matches", "--db", server.store, "--json"]).toString();
    const finished = listed.split("\n").find((line) => line.includes('"finished":true')) ?? "";
    await server.start();
    visitor = await visit();
    await visitor.page.goto(
      `${server.url}#${(JSON.parse(finished) as { match: string }).match}/replay/umpire/0`,
    );
    await expect(visitor.prompt).toBeVisible();
  });

  test("is as true", () => walkForwardsAndBack(visitor));

  test("is moved about in by keys, whatever was last clicked", async () => {
    const { page } = visitor;
    const moment = page.getByRole("slider", { name: "Moment" });
    const steps = dueAtEachStep(historyOf(visitor));
    const firstOf = (kind: string) => steps.findIndex(({ event }) => event?.kind.case === kind);
    const expectAfter = async (key: string, index: number) => {
      await page.keyboard.press(key);
      await expect(moment).toHaveValue(String(index));
    };
    for (const control of [
      page.getByRole("tab", { name: "Troops" }),
      page.getByRole("textbox", { name: "Link to this moment" }),
      page.getByRole("button", { name: "Step forward" }),
      moment,
    ]) {
      await control.click();
      await expectAfter("End", steps.length - 1);
      await expectAfter("ArrowLeft", steps.length - 2);
      await expectAfter("Home", 0);
      await page.keyboard.press("Space");
      await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
      await page.keyboard.press("Space");
      await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
    }

    await expectAfter("Home", 0);
    await expectAfter("o", firstOf("deployed"));
    await expectAfter("PageDown", firstOf("phaseBegan"));
    await expectAfter(
      "g",
      steps.findIndex(
        ({ event }, at) => at > firstOf("phaseBegan") && event?.kind.case === "phaseBegan",
      ),
    );
    await expectAfter("Shift+T", firstOf("phaseBegan"));
    await expectAfter("f", firstOf("fought"));

    await visitor.press("Spectator");
    await expect(page.locator(".legend").first()).toContainText("? points");
    await expect(page.locator(".caption")).toContainText(steps[firstOf("fought")]?.text ?? "?");
    await visitor.press("Umpire");
    await expect(moment).toHaveValue(String(firstOf("fought")));
  });
});

test("the heading keeps the result back while the last moves play", async ({ server, visit }) => {
  const { red, blue, links } = await playingAtFarms(server, visit);
  await blue.endPhase();
  await red.endPhase();
  await blue.select("Guard");
  await blue.choose(/Attack West Farm/);
  await blue.confirm();

  const watcher = await visit({ reducedMotion: "no-preference" }, links.spectator);
  await expect(watcher.prompt).toContainText("Bavarians");
  const headings = await watcher.page.evaluateHandle(() => {
    const seen = new Map<string, string>();
    const text = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    new MutationObserver(() => seen.set(text(".caption p"), text(".prompt"))).observe(
      document.body,
      { subtree: true, childList: true, characterData: true },
    );
    return seen;
  });
  await blue.endPhase();
  await red.concede();
  await expect(watcher.dialog).toBeVisible();

  const shown = await headings.evaluate((seen) => [...seen].filter(([caption]) => caption));
  expect(shown.length).toBeGreaterThan(2);
  for (const [caption, heading] of shown) {
    expect(heading.includes("Victory"), caption).toBe(caption.includes("Victory"));
  }
});
