import { expect } from "@playwright/test";
import type { Visitor } from "./visitor";

/** Accepts every suggested answer and ends every phase, until the prompt says what is wanted. */
export async function playUntil(players: Visitor[], wanted: RegExp): Promise<void> {
  const offers = ({ orders }: Visitor, name: RegExp) =>
    orders.getByRole("button", { name, disabled: false }).isVisible();
  await expect(async () => {
    for (const player of players) {
      if (wanted.test(await player.prompt.innerText())) return;
      if (await offers(player, /^Confirm/)) await player.confirm();
      else if (await offers(player, /^End /)) await player.endPhase();
    }
    throw new Error(`The prompt has yet to match ${wanted.source}.`);
  }).toPass({ intervals: [50], timeout: 180_000 });
}
