import type { Accepted } from "@proto/wire";
import { useEffect } from "preact/hooks";
import type { LiveMatch } from "../match/live-match";
import { useAction, useKeptSignal } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { FailureNote } from "../ui/RuleLink";

export function Chat({ match }: { match: LiveMatch }) {
  const line = useKeptSignal("chat", "");
  const { run, failure } = useAction();
  const clearOnceAccepted = async (said: string, answer: Promise<Accepted>) => {
    await answer;
    const typed = line.value.trimStart();
    if (typed.startsWith(said)) line.value = typed.slice(said.length).trimStart();
  };
  useEffect(() => {
    const { request, answer } = match.outbox.takeResent((it) => it.case === "say") ?? {};
    if (answer && request?.case === "say") run(() => clearOnceAccepted(request.value.line, answer));
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    const said = line.value.trim();
    if (said) run(() => clearOnceAccepted(said, match.say(said)));
  };
  return (
    <form class="chat" onSubmit={submit}>
      <FailureNote failure={failure} />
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
