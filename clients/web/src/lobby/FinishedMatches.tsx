import { useSignal } from "@preact/signals";
import { Role, Side } from "@proto/basics";
import type { MatchSummary } from "@proto/wire";
import { useEffect } from "preact/hooks";
import { hrefs } from "../browser/routes";
import { dateOf } from "../model/format";
import type { Connection } from "../net/connection";
import { useAction } from "../ui/hooks";
import { Emblem } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";

/** The server's finished matches, each leading to its replay and its report. */
export function FinishedMatches({ server }: { server: Connection }) {
  const matches = useSignal<MatchSummary[] | undefined>(undefined);
  const nextPage = useSignal<Uint8Array>(new Uint8Array());
  const { run, busy, failure } = useAction();

  async function readOn() {
    const page = nextPage.value;
    const list = await server.askUntilAnswered({ case: "listMatches", value: { page } }, "matches");
    matches.value = [...(matches.value ?? []), ...list.matches];
    nextPage.value = list.nextPage;
  }
  useEffect(() => run(readOn), []);

  return (
    <section>
      <h2>The archive</h2>
      {matches.value?.length === 0 && (
        <p class="quiet">Finished matches are kept here, to be replayed as any side saw them.</p>
      )}
      <ul class="matches" aria-label="The archive">
        {matches.value?.map((summary) => (
          <Row key={summary.match} summary={summary} />
        ))}
      </ul>
      <FailureNote failure={failure} />
      {nextPage.value.length > 0 && (
        <button type="button" disabled={busy} onClick={() => run(readOn)}>
          Show older matches
        </button>
      )}
    </section>
  );
}

function Row({ summary }: { summary: MatchSummary }) {
  const led = (army: string, role: Role) => {
    const name = summary.seats.find((seat) => seat.role === role)?.name;
    return name ? `${army} (${name})` : army;
  };
  return (
    <li>
      <a href={hrefs.replay(summary.match)}>
        <strong>{summary.title}</strong>
        <span>
          <Emblem side={Side.RED}>{led(summary.redArmy, Role.RED)}</Emblem>{" "}
          <Emblem side={Side.BLUE}>{led(summary.blueArmy, Role.BLUE)}</Emblem>
        </span>
        <span class="standing">{summary.outcome?.text}</span>
        <time>{dateOf(summary.finishedMs)}</time>
      </a>
      <a class="to-report" href={hrefs.report(summary.match)} aria-label="Battle report">
        Report
      </a>
    </li>
  );
}
