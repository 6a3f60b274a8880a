import { useLayoutEffect } from "preact/hooks";
import { FrontPage } from "../pages/FrontPage";
import { InvitationPage, ResumePage } from "../pages/InvitationPage";
import { LinksPage } from "../pages/LinksPage";
import { MatchPage } from "../pages/MatchPage";
import { ReplayPage } from "../pages/ReplayPage";
import { DeadEnd } from "../ui/Page";
import { RuleDialog } from "../ui/Rules";
import { SIDES, roleOf } from "../model/sides";
import { route, type Route } from "./route";

function Current({ at }: { at: Route }) {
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
    case "both":
      return <MatchPage match={at.match} roles={SIDES.map(roleOf)} />;
    case "replay":
      return <ReplayPage {...at} />;
    case "lost":
      return (
        <DeadEnd
          title="This link does not open anything"
          complaint={{ rule: "", text: "It may have been cut short. Ask for it to be sent again." }}
        />
      );
  }
}

export const App = () => (
  <>
    <Current key={JSON.stringify(route.value)} at={route.value} />
    <RuleDialog />
  </>
);
