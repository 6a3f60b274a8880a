import { useSignal } from "@preact/signals";
import { savedMatch, saveMatch } from "../browser/saved-matches";
import type { LiveMatch } from "../match/live-match";
import { IconButton } from "../ui/Icon";

/** Says that the rules were corrected, until it is dismissed: on a phone the log may be hidden. */
export function CorrectionBanner({ match }: { match: LiveMatch }) {
  const seen = useSignal(savedMatch(match.id).rulesSeen);
  const correction = match.rulesCorrection.value?.notice;
  if (correction?.kind.case !== "rulesCorrected" || match.view.value?.over) return null;
  const { toVersion } = correction.kind.value;
  if (seen.value === toVersion) return null;
  const dismiss = () => {
    seen.value = toVersion;
    saveMatch(match.id, () => ({ rulesSeen: toVersion }));
  };
  return (
    <p class="banner" role="status">
      <span>The rules have been corrected. Play goes on from this position.</span>
      <IconButton icon="close" label="Understood" onClick={dismiss} />
    </p>
  );
}
