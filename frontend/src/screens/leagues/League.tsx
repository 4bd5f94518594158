import { useMemo } from "preact/hooks";
import { Route, Router } from "preact-iso";
import { answer } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { Pending, Screen } from "../../ui";
import { later } from "../game/later";
import { NotFound } from "../NotFound";
import { accountClient, session } from "./account";
import { LeagueContext, openLeague } from "./useLeague";

const EventRoutes = later(() => import("../events/EventRoutes").then((module) => module.EventRoutes));
const Transfer = later(() => import("../transfer/Transfer").then((module) => module.Transfer));

/** Everything under /leagues/:league. */
export function League({ league }: { league: string }) {
  return <OpenLeague key={`${league} ${session.value?.token}`} id={league} />;
}

function OpenLeague({ id }: { id: string }) {
  const fetched = useFetched(
    () => answer(accountClient().GET("/api/v1/leagues/{league}/", { params: { path: { league: id } } })),
    [],
  );
  const open = useMemo(() => fetched.data && openLeague(fetched.data, fetched.retry), [fetched.data]);
  if (!open) {
    return (
      <Screen title="League" back="/leagues">
        <Pending fetched={fetched} />
      </Screen>
    );
  }
  return (
    <LeagueContext.Provider value={open}>
      <Router>
        <Route path="/events/*" component={EventRoutes} />
        <Route path="/transfer" component={Transfer} />
        <Route default component={NotFound} />
      </Router>
    </LeagueContext.Provider>
  );
}
