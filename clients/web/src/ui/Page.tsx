import type { ComponentChildren } from "preact";
import { hrefs } from "../browser/routes";
import type { Connection, Failure } from "../net/connection";
import { ConnectionBanner } from "./ConnectionBanner";
import { FailureNote } from "./RuleLink";

export const HomeLink = () => (
  <a class="brand" href={hrefs.front} aria-label="Garrison: front page">
    <img src="icon.svg" alt="" />
    <span>Garrison</span>
  </a>
);

/** The frame of every page that has no map. */
export const Page = ({
  server,
  children,
}: {
  server?: Connection;
  children: ComponentChildren;
}) => (
  <>
    <header class="masthead">
      <HomeLink />
      <nav>
        <a href="rules.html">Rules</a>
        <a href="licences.txt">Licences</a>
      </nav>
    </header>
    <ConnectionBanner server={server} />
    <main class="page" tabIndex={-1}>
      {children}
    </main>
  </>
);

export const LoadingPage = ({ server }: { server: Connection }) => (
  <Page server={server}>
    <p class="quiet loading">Setting out the table…</p>
  </Page>
);

export const ErrorPage = ({ title, failure }: { title: string; failure: Failure }) => (
  <Page>
    <section class="card narrow">
      <h1>{title}</h1>
      <FailureNote failure={failure} />
      <a href={hrefs.front}>Go to the front page</a>
    </section>
  </Page>
);
