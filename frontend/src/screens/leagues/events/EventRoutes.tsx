import { useState } from "preact/hooks";
import { Route, Router } from "preact-iso";
import { useFetched } from "../../../api/useFetched";
import { Pending, Screen } from "../../../ui";
import { later } from "../../shared/later";
import { NotFound } from "../../shared/NotFound";
import { useInterval } from "../../shared/useInterval";
import { Gone, useGone } from "../Gone";
import { useLeague } from "../useLeague";
import { About } from "./About";
import { Bracket } from "./Bracket";
import { Entrants } from "./Entrants";
import { QrSheet } from "./QrSheet";
import { Rounds } from "./Rounds";
import { Standings } from "./Standings";
import { EVENT, EventContext, type OpenEvent, type Tournament } from "./useEvent";
import { Wall } from "./Wall";
import "./events.css";

const RETRY_MS = 8000;

const NewEvent = later(() => import("./rules/EventForm"), "NewEvent");
const ChangeRules = later(() => import("./rules/EventForm"), "ChangeRules");

/** Everything under /leagues/:league/events. */
export function EventRoutes() {
  return (
    <Router>
      <Route path="/new" component={NewEvent} />
      <Route path="/:event" component={OneEvent} />
      <Route path="/:event/*" component={OneEvent} />
      <Route default component={NotFound} />
    </Router>
  );
}

function OneEvent({ event }: { event: string }) {
  return /^\d+$/.test(event) ? <Open key={event} id={Number(event)} /> : <NotFound />;
}

function Open({ id }: { id: number }) {
  const league = useLeague();
  const path = { ...league.path, event: id };
  const [shown, setShown] = useState<{ event: Tournament; ahead: number }>();
  // A look that began before a change may arrive after it.
  const show = (event: Tournament) =>
    setShown((old) =>
      old && Date.parse(old.event.now) > Date.parse(event.now)
        ? old
        : { event, ahead: Date.now() - Date.parse(event.now) },
    );
  const fetched = useFetched(
    () => league.client.GET(EVENT, { params: { path } }).then(show),
    [league.league],
  );
  const [outOfTouch, setOutOfTouch] = useState(false);
  if (!fetched.loading && outOfTouch !== Boolean(fetched.error)) setOutOfTouch(!outOfTouch);
  useInterval(() => fetched.loading || !fetched.error || fetched.retry(), RETRY_MS);
  const gone = useGone(fetched);
  if (gone || !shown) {
    return (
      <Screen title="Event" back={league.href("/events")}>
        {gone ? <Gone what="event" /> : <Pending fetched={fetched} />}
      </Screen>
    );
  }
  const names = new Map<number | null, string>(shown.event.entrants.map(({ id, name }) => [id, name]));
  const open: OpenEvent = {
    event: shown.event,
    path,
    href: (rest = "") => league.href(`/events/${id}${rest}`),
    nameOf: (entrant) => names.get(entrant) ?? "Bye",
    localTime: (at) => Date.parse(at) + shown.ahead,
    outOfTouch,
    show,
    reload: fetched.retry,
  };
  return (
    <EventContext.Provider value={open}>
      <Router>
        <Route path="/" component={Rounds} />
        <Route path="/standings" component={Standings} />
        <Route path="/bracket" component={Bracket} />
        <Route path="/entrants" component={Entrants} />
        <Route path="/about" component={About} />
        <Route path="/rules" component={ChangeRules} />
        <Route path="/sheet" component={QrSheet} />
        <Route path="/wall" component={Wall} />
        <Route default component={NotFound} />
      </Router>
    </EventContext.Provider>
  );
}
