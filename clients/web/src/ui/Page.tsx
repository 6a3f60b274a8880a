import type { ComponentChildren } from "preact";
import { hrefs } from "../app/route";
import type { Complaint, Connection } from "../net/connection";
import { Problem } from "./Rules";

export const Brand = () => (
  <a class="brand" href={hrefs.front} aria-label="Garrison: front page">
    <img src="icon.svg" alt="" />
    <span>Garrison</span>
  </a>
);

export function OfflineBanner({ server }: { server?: Connection }) {
  const state = server?.state.value;
  if (state !== "offline" && state !== "outdated") return null;
  return (
    <p class="offline" role="alert">
      {state === "offline"
        ? "Offline. Nothing is lost; reconnecting…"
        : "The server has been upgraded. Reload the page to go on."}
    </p>
  );
}

/** The frame of every page but the table. */
export const Page = ({
  server,
  children,
}: {
  server?: Connection;
  children: ComponentChildren;
}) => (
  <>
    <header class="masthead">
      <Brand />
      <nav>
        <a href="rules.html">Rules</a>
        <a href="licences.txt">Licences</a>
      </nav>
    </header>
    <OfflineBanner server={server} />
    <main class="page">{children}</main>
  </>
);

export const Loading = ({ server }: { server: Connection }) => (
  <Page server={server}>
    <p class="quiet loading">Setting out the table…</p>
  </Page>
);

export const DeadEnd = ({ title, complaint }: { title: string; complaint: Complaint }) => (
  <Page>
    <section class="card narrow">
      <h1>{title}</h1>
      <Problem complaint={complaint} />
      <a href={hrefs.front}>Go to the front page</a>
    </section>
  </Page>
);
