// The fields that say who is making or joining a match.
import type { Signal } from "@preact/signals";
import { playerName } from "../browser/storage";

export const NameField = () => (
  <label class="field">
    Your name
    <input
      maxLength={60}
      placeholder="Optional"
      autocomplete="nickname"
      value={playerName}
      onInput={(event) => (playerName.value = event.currentTarget.value)}
    />
  </label>
);

export const HostKeyField = ({ typed }: { typed: Signal<string> }) => (
  <label class="field">
    Host key
    <input
      type="password"
      required
      placeholder="From whoever runs this server"
      value={typed}
      onInput={(event) => (typed.value = event.currentTarget.value)}
    />
  </label>
);
