import { expect } from "@playwright/test";
import type { RoleJson } from "@released/basics";
import type { NoticeJson, UpdateJson } from "@released/update";
import type { JoinJson, ServerMessageJson } from "@released/wire";
import type { Connection } from "./connection";
import { answerKind } from "./messages";
import { seatName, type FrozenRole } from "./release";
import { garrison } from "./server";

/** A role's updates as the terminal replays them. `source` is a match file, or an id and its store. */
export async function readReplay(source: string[], role: RoleJson) {
  const lines = await garrison(["replay", ...source, "--as", seatName({ role }), "--json"]);
  return lines
    .trim()
    .split("\n")
    .flatMap((line): UpdateJson | [] => (JSON.parse(line) as ServerMessageJson).update ?? []);
}

export async function readHistory(
  connection: Connection,
  { match, role, key = "" }: JoinJson,
  wantSteps = false,
) {
  const updates: UpdateJson[] = [];
  for (;;) {
    const readHistory = {
      match,
      role,
      key,
      afterSeq: updates.length,
      ...(wantSteps && { wantSteps }),
    };
    const page = await connection.ask({ readHistory }, "history");
    updates.push(...(page.updates ?? []));
    if (updates.length >= (page.lastSeq ?? 0)) return updates;
  }
}

/** Returns the role's whole history, which must begin with what the role was told by the release. */
export async function readUnchangedHistory(
  connection: Connection,
  seat: JoinJson,
  frozen: FrozenRole,
) {
  const updates = await readHistory(connection, seat, frozen.history.withSteps);
  const sha256 = connection.messages.sha256(updates.slice(0, frozen.history.updates));
  expect(sha256, `the history of ${frozen.role}`).toBe(frozen.history.sha256);
  return updates;
}

/** How an order or act that was once good can be refused when the rules have changed under it. */
const REFUSALS_AFTER_A_CORRECTION = ["ILLEGAL", "STALE", "OUT_OF_TURN", "MATCH_OVER"].map(
  (code) => `refusal.CODE_${code}`,
);

/** A client of the first release sees the notice of corrected rules as bare text. */
const tellsOfCorrection = (notice: NoticeJson) =>
  notice.rulesCorrected !== undefined ||
  Object.keys(notice).every((field) => field === "text" || field === "role");

/**
 * Expects the kind of answer that the release gave. The one excuse for another is that the seat has
 * been told of corrected rules.
 */
export async function expectAsReleased(
  answer: ServerMessageJson,
  released: { kind: string; answer: string },
  connection: Connection,
  seat?: JoinJson,
): Promise<void> {
  const kind = answerKind(answer);
  if (seat && released.answer === "accepted" && REFUSALS_AFTER_A_CORRECTION.includes(kind)) {
    const history = await readHistory(connection, seat);
    if (history.some(({ notices }) => notices?.some(tellsOfCorrection))) return;
  }
  expect(kind, `the answer to ${released.kind} ${answer.refusal?.text ?? ""}`).toBe(
    released.answer,
  );
}
