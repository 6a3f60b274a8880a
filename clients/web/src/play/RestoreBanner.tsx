import { bytesToHex } from "@noble/hashes/utils";
import { useSignal } from "@preact/signals";
import { savedMatch, saveMatch } from "../browser/saved-matches";
import type { LiveMatch } from "../match/live-match";
import { IconButton } from "../ui/Icon";

/** Says that the match was restored from a backup, until it is dismissed. */
export function RestoreBanner({ match }: { match: LiveMatch }) {
  const seen = useSignal(savedMatch(match.id).restoreSeen);
  const fresh = match.log.value?.info?.freshDice.at(-1);
  if (!fresh || match.view.value?.over) return null;
  const commitment = bytesToHex(fresh.commitment);
  if (seen.value === commitment) return null;
  const dismiss = () => {
    seen.value = commitment;
    saveMatch(match.id, () => ({ restoreSeen: commitment }));
  };
  return (
    <p class="banner" role="status">
      <span>The host has restored a backup. Play goes on from here, with fresh dice.</span>
      <IconButton icon="close" label="Understood" onClick={dismiss} />
    </p>
  );
}
