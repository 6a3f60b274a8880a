import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import type { ComponentChildren } from "preact";
import { absolute, hrefs } from "../app/route";
import { savedMatch } from "../app/saved";
import type { LiveMatch } from "../match/live";
import { sideOf } from "../model/sides";
import type { Table } from "../model/table";
import { orderOf } from "../orders/shapes";
import { LinksToSend } from "../pages/LinksPage";
import { CopyField } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Rules";

export const Fold = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <details class="fold">
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);

/** What is done seldom: sharing links, moving to another device, conceding. */
export function Menu({ match, table }: { match: LiveMatch; table: Table }) {
  const open = useSignal(false);
  const { run, busy, complaint } = useAction();
  const close = () => (open.value = false);
  const concede = () => run(() => match.give(orderOf({ case: "concede", value: {} })).then(close));
  const saved = savedMatch(match.id);
  return (
    <>
      <IconButton icon="menu" label="Menu" onClick={() => (open.value = true)} />
      {open.value && (
        <Dialog title="This match" onClose={close}>
          {saved.links && (
            <Fold title="Links to send">
              <LinksToSend saved={saved} scenario={table.scenario} />
            </Fold>
          )}
          {match.role !== Role.SPECTATOR && (
            <Fold title="Open this seat on another device">
              <p>
                Keep this link to yourself: whoever has it sees your secrets and gives your orders.
              </p>
              <CopyField
                label="Private link"
                text={absolute(hrefs.resume(match.id, match.role, match.key))}
              />
            </Fold>
          )}
          {sideOf(match.role) && !table.over && (
            <Fold title="Concede">
              <p>The match ends at once, and the other side wins.</p>
              <button type="button" class="danger" disabled={busy} onClick={concede}>
                Concede the match
              </button>
            </Fold>
          )}
          <Problem complaint={complaint} />
          <a href="rules.html" target="_blank">
            Open the rulebooks
          </a>
        </Dialog>
      )}
    </>
  );
}
