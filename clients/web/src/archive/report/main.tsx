// report.html#MATCH, or report.html#MATCH/SECRET for an unlisted match.
import { render } from "preact";
import { download } from "../../browser/download";
import { absoluteUrl, hrefs } from "../../browser/routes";
import { saveMatch } from "../../browser/saved-matches";
import { Connection } from "../../net/connection";
import { useAction, useLoaded } from "../../ui/hooks";
import { markdownZip } from "./markdown-zip";
import { fetchReport, type Report } from "./report";

const server = new Connection();
const [match = "", secret] = location.hash.slice(1).split("/");
addEventListener("hashchange", () => location.reload());

async function load(): Promise<Report> {
  if (secret) saveMatch(match, () => ({ replayKey: secret }));
  const report = await fetchReport(server, match);
  server.close();
  document.title = report.title;
  return report;
}

/** The address names the match, so the links to the chapters must not change it. */
function goToChapter(event: MouseEvent): void {
  const id = (event.target as Element).closest("a")?.hash.slice(1);
  if (!id) return;
  event.preventDefault();
  const chapter = document.getElementById(id);
  if (chapter instanceof HTMLDetailsElement) chapter.open = true;
  chapter?.scrollIntoView();
}

function SaveButtons({ report }: { report: Report }) {
  const { run, busy, failure } = useAction();
  const name = `battle-report-${report.match}`;
  const savePage = () => download(`${name}.html`, new Blob([report.html], { type: "text/html" }));
  const saveMarkdown = async () => download(`${name}.zip`, await markdownZip(report.markdown));
  return (
    <>
      <button type="button" onClick={savePage}>
        Save the page
      </button>
      <button type="button" disabled={busy} onClick={() => run(saveMarkdown)}>
        Save as Markdown
      </button>
      <button type="button" onClick={() => print()}>
        Print
      </button>
      {failure && <p role="alert">{failure.text}</p>}
    </>
  );
}

function ReportPage() {
  const { value: report, failure } = useLoaded(load, []);
  return (
    <>
      <header class="report-bar">
        <nav aria-label="Garrison">
          <a href={hrefs.front}>Front page</a>
          {report && <a href={absoluteUrl(hrefs.replay(match))}>Watch the replay</a>}
        </nav>
        {report && <SaveButtons report={report} />}
      </header>
      {report && (
        // eslint-disable-next-line no-restricted-syntax -- The server's `Markup` has escaped all users' text.
        <div onClick={goToChapter} dangerouslySetInnerHTML={{ __html: report.body }} />
      )}
      {!report && (
        <main>
          <h1>{failure ? "There is no report here" : "Battle report"}</h1>
          <p role="status">
            {failure?.text ??
              (server.state.value === "offline" ? "Offline. Reconnecting…" : "Writing it up…")}
          </p>
        </main>
      )}
    </>
  );
}

render(<ReportPage />, document.body);
