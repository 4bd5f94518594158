import { Route, Router } from "preact-iso";
import { problemIn } from "../../api/client";
import type { Fetched } from "../../api/useFetched";
import { Empty, Pending, Screen } from "../../ui";
import { later } from "../shared/later";
import { NotFound } from "../shared/NotFound";
import { SignIn } from "./account/SignIn";
import { session } from "./account/session";
import { Balance } from "./Balance";
import { EventList } from "./EventList";
import { LeagueProvider } from "./LeagueProvider";
import { Audit } from "./manage/Audit";
import { Invitation } from "./manage/Invitation";
import { Members } from "./manage/Members";
import { More } from "./manage/More";
import { Settings } from "./manage/Settings";
import { Overview } from "./Overview";
import { Ratings } from "./players/Ratings";
import { WhoAreYou } from "./players/WhoAreYou";
import { CorrectResult, ReportResult } from "./results/ByHand";
import { Results } from "./results/ResultList";
import { ResultPage } from "./results/ResultPage";
import { SeasonForm } from "./seasons/SeasonForm";

const EventRoutes = later(() => import("./events/EventRoutes"), "EventRoutes");
const Transfer = later(() => import("./transfer/Transfer"), "Transfer");
const PlayerPage = later(() => import("./players/PlayerPage"), "PlayerPage");

/** Everything under /leagues/:league. */
export function League({ league }: { league: string }) {
  const key = `${league} ${session.value?.token}`;
  return (
    <LeagueProvider key={key} id={league} pending={(fetched) => <NotOpen fetched={fetched} />}>
      <Router>
        <Route path="/" component={Overview} />
        <Route path="/me" component={WhoAreYou} />
        <Route path="/players" component={Ratings} />
        <Route path="/players/:player" component={PlayerPage} />
        <Route path="/report" component={ReportResult} />
        <Route path="/results" component={Results} />
        <Route path="/results/:result" component={ResultPage} />
        <Route path="/results/:result/correct" component={CorrectResult} />
        <Route path="/seasons/:season" component={SeasonForm} />
        <Route path="/events" component={EventList} />
        <Route path="/events/*" component={EventRoutes} />
        <Route path="/more" component={More} />
        <Route path="/balance" component={Balance} />
        <Route path="/audit" component={Audit} />
        <Route path="/invite" component={Invitation} />
        <Route path="/members" component={Members} />
        <Route path="/settings" component={Settings} />
        <Route path="/transfer" component={Transfer} />
        <Route default component={NotFound} />
      </Router>
    </LeagueProvider>
  );
}

function NotOpen({ fetched }: { fetched: Fetched<unknown> }) {
  const hidden = problemIn(fetched.error)?.status === 404;
  if (hidden && !session.value) {
    return <SignIn back="/leagues">This league is private, or is gone. If you are a member, sign in.</SignIn>;
  }
  return (
    <Screen title="League" back="/leagues">
      {hidden ? (
        <Empty title="This league is private, or is gone" icon="warning">
          Ask its organiser for an invitation.
        </Empty>
      ) : (
        <Pending fetched={fetched} />
      )}
    </Screen>
  );
}
