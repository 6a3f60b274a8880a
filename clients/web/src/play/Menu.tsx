import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import type { ComponentChildren } from "preact";
import { absoluteUrl, hrefs } from "../browser/routes";
import { savedMatch } from "../browser/saved-matches";
import { StandingOrdersDialog, takesStandingOrders } from "../by-turns/StandingOrdersDialog";
import { LinksToSend } from "../lobby/LinksPage";
import type { LiveMatch } from "../match/live-match";
import { orderOf } from "../model/orders";
import { sideOf } from "../model/sides";
import type { View } from "../model/view";
import { NoticesDialog, type SeatDialog } from "../notices/NoticesDialog";
import { ConfirmBar } from "../ui/ActionBar";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { FailureNote } from "../ui/RuleLink";

function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const open = useSignal(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
      <summary>{title}</summary>
      {open.value && <div class="stack">{children}</div>}
    </details>
  );
}

/** The menu of what is seldom done: notices, sharing links, moving to another device, conceding. */
export function Menu({ match, view }: { match: LiveMatch; view: View }) {
  const open = useSignal(false);
  const next = useSignal<SeatDialog | undefined>(undefined);
  const { run, busy, failure } = useAction();
  const close = () => (open.value = false);
  const concede = () => run(() => match.give(orderOf({ case: "concede", value: {} })).then(close));
  const saved = savedMatch(match.id);
  const side = sideOf(match.role);
  const yetToDeploy = view.deploying && !!side && view.status.awaited.includes(side);
  const isFork = !!match.log.value?.info?.forkedFrom && !view.over;
  const mayGiveBack = !!side && !saved.both && (yetToDeploy || isFork);
  const playOn = (
    <button type="button" onClick={close}>
      Play on
    </button>
  );
  const leadsTo = (dialog: SeatDialog, label: string) => {
    const follow = () => {
      close();
      // The focus goes back to the menu's button first, so that it returns there afterwards.
      setTimeout(() => (next.value = dialog));
    };
    return (
      <button type="button" onClick={follow}>
        {label}
      </button>
    );
  };
  return (
    <>
      <IconButton icon="menu" label="Menu" onClick={() => (open.value = true)} />
      {next.value && <next.value match={match} onClose={() => (next.value = undefined)} />}
      {open.value && (
        <Dialog title="This match" onClose={close}>
          {!saved.lesson && (
            <div class="actions">
              {match.role !== Role.SPECTATOR && leadsTo(NoticesDialog, "Notices")}
              {takesStandingOrders(match) && leadsTo(StandingOrdersDialog, "Standing orders")}
            </div>
          )}
          {saved.links && (
            <Fold title="Links to send">
              <LinksToSend saved={saved} scenario={view.scenario} />
            </Fold>
          )}
          {match.role !== Role.SPECTATOR && (
            <Fold title="Open this seat on another device">
              <p>
                Keep this link to yourself: whoever has it sees your secrets and gives your orders.
              </p>
              <CopyField
                label="Private link"
                text={absoluteUrl(hrefs.resume(match.id, match.role, match.key))}
              />
            </Fold>
          )}
          {match.leads.value && !view.over && (
            <Fold title="Concede">
              <p>The match ends at once, and the other side wins.</p>
              <ConfirmBar danger other={playOn} disabled={busy} onConfirm={concede}>
                Concede the match
              </ConfirmBar>
            </Fold>
          )}
          <FailureNote failure={failure} />
          {mayGiveBack && (
            <p>
              <a href={hrefs.giveBack(match.id, match.role, isFork)}>Wrong seat? Give it back</a>
              {isFork && <span class="quiet"> You have already seen this side’s garrisons.</span>}
            </p>
          )}
          <a href="rules.html" target="_blank">
            Open the rulebooks
          </a>
        </Dialog>
      )}
    </>
  );
}
