import { signal } from "@preact/signals";
import type { Connection } from "../net/connection";
import { newPageIsServed } from "../net/upgrade";
import { IconButton } from "./Icon";

const offerDismissed = signal(false);
const reloading = signal(false);

/** Long enough for the second tap of a double tap to land here, and not on the new page's map. */
const RELOAD_DELAY_MS = 600;

function reload(): void {
  reloading.value = true;
  setTimeout(() => location.reload(), RELOAD_DELAY_MS);
}

const ReloadButton = () => (
  <button type="button" class="primary" disabled={reloading.value} onClick={reload}>
    Reload
  </button>
);

/** Says that the server is out of reach, or has been upgraded. Only the user reloads the page. */
export function ConnectionBanner({ server }: { server?: Connection }) {
  const state = server?.state.value;
  if (state === "offline") {
    const cause = server?.turnedAway.value?.text;
    return (
      <p class="banner alarm" role="alert">
        {cause
          ? `The server says: ${cause}. Trying again…`
          : "Offline. Nothing is lost; reconnecting…"}
      </p>
    );
  }
  if (state === "outdated") {
    return (
      <p class="banner alarm" role="alert">
        <span>
          The server no longer speaks this page’s protocol. Reload to go on; your work is kept.
        </span>
        <ReloadButton />
      </p>
    );
  }
  if (!newPageIsServed.value || offerDismissed.value) return null;
  return (
    <p class="banner" role="status">
      <span>The server has been upgraded. Reload when you like; your work is kept.</span>
      <ReloadButton />
      <IconButton icon="close" label="Not now" onClick={() => (offerDismissed.value = true)} />
    </p>
  );
}
