import type { Api } from "../../api/types";
import { capitalized } from "../../table/names";
import { Button, Card, Empty, Row } from "../../ui";
import { LeagueScreen } from "./LeagueScreen";
import { useLeague } from "./useLeague";
import { dotted } from "./words";

export function EventRow({ event }: { event: Api<"EventName"> }) {
  const { league, href } = useLeague();
  const season = league.seasons.find(({ id }) => id === event.season);
  return (
    <Row
      icon="star"
      title={event.name}
      detail={dotted(
        capitalized(event.format.replaceAll("-", " ")),
        season && `Playoffs of ${season.rules.name}`,
      )}
      href={href(`/events/${event.id}`)}
    />
  );
}

export function EventList() {
  const { league, href, organises } = useLeague();
  const bar = organises && (
    <Button variant="primary" icon="plus" href={href("/events/new")}>
      New event
    </Button>
  );
  return (
    <LeagueScreen tab="/events" bar={bar}>
      {league.events.length > 0 ? (
        <Card title="Events">
          {league.events.map((event) => (
            <EventRow key={event.id} event={event} />
          ))}
        </Card>
      ) : (
        <Empty title="No events yet" icon="star">
          Tournaments and playoffs appear here.
        </Empty>
      )}
    </LeagueScreen>
  );
}
