import { useSignal } from "@preact/signals";
import type { LiveMatch } from "../match/live";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Rules";

export function Chat({ match }: { match: LiveMatch }) {
  const line = useSignal("");
  const { run, complaint } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    const said = line.value;
    if (!said.trim()) return;
    run(async () => {
      await match.say(said.trim());
      if (line.value.startsWith(said)) line.value = line.value.slice(said.length);
    });
  };
  return (
    <form class="chat" onSubmit={submit}>
      <Problem complaint={complaint} />
      <input
        aria-label="Chat"
        placeholder="Say something (it is kept in the archive)"
        maxLength={2000}
        autocomplete="off"
        value={line.value}
        onInput={(event) => (line.value = event.currentTarget.value)}
      />
      <button class="square" aria-label="Send" title="Send">
        <Icon name="send" />
      </button>
    </form>
  );
}
