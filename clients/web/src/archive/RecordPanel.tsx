import { bytesToHex } from "@noble/hashes/utils";
import { useSignal } from "@preact/signals";
import { download } from "../browser/download";
import { savedMatch } from "../browser/saved-matches";
import type { MatchLog } from "../log/match-log";
import type { Connection } from "../net/connection";
import { CopyField } from "../ui/CopyField";
import { useAction } from "../ui/hooks";
import { FailureNote } from "../ui/RuleLink";
import { checkDice } from "./dice-check";
import { diceIn, fetchExport } from "./match-file";
import { ReportLink } from "./ReportLink";

/** The Record tab: a finished match's report and file, the check of its dice, and its last hash. */
export function RecordPanel({ server, log }: { server: Connection; log: MatchLog }) {
  const { run, busy, failure } = useAction();
  const verdict = useSignal("");
  const id = log.info?.id ?? "";
  const save = async () => download(`${id}.garrison`, await fetchExport(server, id));
  const check = async () => {
    verdict.value = "";
    verdict.value = checkDice(log, await diceIn(await fetchExport(server, id)), savedMatch(id));
  };
  return (
    <div class="briefing">
      <div class="actions">
        <ReportLink log={log} />
        <button type="button" disabled={busy} onClick={() => run(save)}>
          Download the match file
        </button>
        <button type="button" disabled={busy} onClick={() => run(check)}>
          Check the dice
        </button>
      </div>
      <FailureNote failure={failure} />
      {verdict.value && (
        <p class="note" role="status">
          {verdict.value}
        </p>
      )}
      <p class="quiet">
        The match’s last hash, for <code>garrison verify FILE --expect HASH</code>:
      </p>
      <CopyField label="Last hash" text={bytesToHex(log.lastHash)} />
    </div>
  );
}
