import { expect } from "@playwright/test";
import type { NoticeJson, UpdateJson } from "@released/update";
import type { JoinJson, ServerMessageJson } from "@released/wire";
import type { Connection } from "./connection";
import { answerKind } from "./messages";
import type { FrozenRole } from "./release";

async function readHistory(connection: Connection, { match, role, key }: JoinJson) {
  const updates: UpdateJson[] = [];
  for (;;) {
    const readHistory = { match, role, key, afterSeq: updates.length };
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
  const updates = await readHistory(connection, seat);
  const sha256 = connection.messages.sha256(updates.slice(0, frozen.history.updates));
  expect(sha256, `the history of ${frozen.role}`).toBe(frozen.history.sha256);
  return updates;
}

/** How an order or act that was once good can be refused when the rules have changed under it. */
const REFUSALS_AFTER_A_CORRECTION = ["ILLEGAL", "STALE", "OUT_OF_TURN", "MATCH_OVER"].map(
  (code) => `refusal.CODE_${code}`,
);

/** A client of an earlier release sees the notice of corrected rules as bare text. */
const isBareText = (notice: NoticeJson) =>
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
    if (history.some(({ notices }) => notices?.some(isBareText))) return;
  }
  expect(kind, `the answer to ${released.kind} ${answer.refusal?.text ?? ""}`).toBe(
    released.answer,
  );
}
