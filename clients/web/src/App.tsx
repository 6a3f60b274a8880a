import { useLayoutEffect } from "preact/hooks";
import { currentRoute, type PageRoute } from "./browser/routes";
import { FrontPage } from "./lobby/FrontPage";
import { GiveBackPage } from "./lobby/GiveBackPage";
import { InvitationPage, ResumePage } from "./lobby/InvitationPage";
import { LinksPage } from "./lobby/LinksPage";
import { roleOf, SIDES } from "./model/sides";
import { MatchPage } from "./play/MatchPage";
import { ReplayPage } from "./replay/ReplayPage";
import { Announcer } from "./ui/Announcer";
import { ErrorPage } from "./ui/Page";
import { RuleDialog } from "./ui/RuleLink";

function CurrentPage({ at }: { at: PageRoute }) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  switch (at.page) {
    case "front":
      return <FrontPage />;
    case "links":
      return <LinksPage match={at.match} />;
    case "invitation":
      return <InvitationPage {...at} />;
    case "resume":
      return <ResumePage match={at.match} role={at.role} seatKey={at.key} />;
    case "seat":
      return <MatchPage match={at.match} roles={[at.role]} />;
    case "give-back":
      return <GiveBackPage {...at} />;
    case "both":
      return <MatchPage match={at.match} roles={SIDES.map(roleOf)} />;
    case "replay":
      return <ReplayPage {...at} />;
    case "lost":
      return (
        <ErrorPage
          title="This link does not open anything"
          failure={{ rule: "", text: "It may have been cut short. Ask for it to be sent again." }}
        />
      );
  }
}

export const App = () => (
  <>
    <CurrentPage key={JSON.stringify(currentRoute.value)} at={currentRoute.value} />
    <RuleDialog />
    <Announcer />
  </>
);
