import { bytesToHex } from "@noble/hashes/utils";
import { useSignal } from "@preact/signals";
import { savedMatch } from "../app/saved";
import type { Journal } from "../model/journal";
import type { Connection } from "../net/connection";
import { CopyField } from "../ui/Copy";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Rules";
import { checkDice } from "./dice";
import { diceIn, download, fetchMatchFile } from "./file";

/** What can be kept of a finished match, and checked. */
export function Record({ server, journal }: { server: Connection; journal: Journal }) {
  const { run, busy, complaint } = useAction();
  const verdict = useSignal("");
  const id = journal.info?.id ?? "";
  const save = async () => download(`${id}.garrison`, await fetchMatchFile(server, id));
  const check = async () => {
    verdict.value = "";
    verdict.value = checkDice(
      journal,
      await diceIn(await fetchMatchFile(server, id)),
      savedMatch(id),
    );
  };
  return (
    <div class="briefing">
      <div class="actions">
        <button type="button" disabled={busy} onClick={() => run(save)}>
          Download the match file
        </button>
        <button type="button" disabled={busy} onClick={() => run(check)}>
          Check the dice
        </button>
      </div>
      <Problem complaint={complaint} />
      {verdict.value && (
        <p class="note" role="status">
          {verdict.value}
        </p>
      )}
      <p class="quiet">
        The match’s last hash, for <code>garrison verify FILE --expect HASH</code>:
      </p>
      <CopyField label="Last hash" text={bytesToHex(journal.lastHash)} />
    </div>
  );
}
