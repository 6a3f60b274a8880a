import { useEffect } from "preact/hooks";
import { announce } from "../browser/announcer";

/** How long a text must stand before it is said, so that a held key does not queue every step. */
const SETTLING_MS = 300;

/** The live region that `announce` writes to. */
export const Announcer = () => <div class="announcer unseen" aria-live="polite" />;

/** Says a text whenever it has changed and come to rest. */
export function useAnnounced(text: string): void {
  useEffect(() => {
    const timer = setTimeout(() => announce(text), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [text]);
}
