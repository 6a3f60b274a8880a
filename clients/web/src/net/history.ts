import type { Role } from "@proto/basics";
import type { Update } from "@proto/update";
import type { Connection } from "./connection";

/** The updates that `role` has received, after the one numbered `after`. */
export async function readHistory(
  server: Connection,
  match: string,
  role: Role,
  key: string,
  after = 0,
) {
  const updates: Update[] = [];
  for (;;) {
    const afterSeq = updates.at(-1)?.seq ?? after;
    const page = await server.askUntilAnswered(
      { case: "readHistory", value: { match, role, key, afterSeq, wantPoints: true } },
      "history",
    );
    updates.push(...page.updates);
    if (page.updates.length === 0 || updates.at(-1)?.seq === page.lastSeq) return updates;
  }
}
