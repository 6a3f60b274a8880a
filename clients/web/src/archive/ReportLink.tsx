import { hrefs } from "../browser/routes";
import { keyToArchive } from "../browser/saved-matches";
import type { MatchLog } from "../log/match-log";

/** Opens a finished match's report, at an address that can be passed on. */
export function ReportLink({ log: { info } }: { log: MatchLog }) {
  if (!info) return null;
  return (
    <a class="button" href={hrefs.report(info.id, info.unlisted ? keyToArchive(info.id) : "")}>
      Battle report
    </a>
  );
}
