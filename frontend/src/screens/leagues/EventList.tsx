import type { Api } from "../../api/types";
import { capitalized, dotted } from "../../table/names";
import { Card, Empty, Row } from "../../ui";
import { LeagueScreen } from "./LeagueScreen";
import { useLeague } from "./useLeague";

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
  const main = organises && ({ text: "New event", icon: "plus", href: href("/events/new") } as const);
  return (
    <LeagueScreen tab="/events" main={main}>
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
