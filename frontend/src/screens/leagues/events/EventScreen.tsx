import type { ComponentChildren } from "preact";
import { type BarProps, Button, Icon, Notice, Screen, Tabs } from "../../../ui";
import { OutOfTouch } from "../LeagueScreen";
import { useLeague } from "../useLeague";
import { decided, published, type Round, useEvent } from "./useEvent";
import { formatInWords, roundName } from "./words";

const TABS = [
  { id: "", label: "Tables", icon: "swords" },
  { id: "/standings", label: "Standings", icon: "chart" },
  { id: "/bracket", label: "Bracket", icon: "route" },
  { id: "/entrants", label: "Entrants", icon: "people" },
  { id: "/about", label: "More", icon: "menu" },
] as const;

interface Props extends BarProps {
  tab: (typeof TABS)[number]["id"];
  children: ComponentChildren;
}

export function EventScreen({ tab, children, ...bar }: Props) {
  const { event, href, outOfTouch } = useEvent();
  const { format } = event.rules;
  const lacking = format === "elimination" ? "/standings" : format === "swiss-cut" ? null : "/bracket";
  const tabs = TABS.filter(({ id }) => id !== lacking).map((each) => ({ ...each, href: href(each.id) }));
  return (
    <Screen
      title={event.rules.name}
      subtitle={formatInWords(event)}
      back={useLeague().href("/events")}
      {...bar}
      tabs={<Tabs label="Event" tabs={tabs} current={tab} />}
    >
      <OutOfTouch also={outOfTouch} />
      {children}
    </Screen>
  );
}

/** Or else what keeps the event from having one, and a way to that round unless it is `shown` or this is a `wall`. */
export function Champion({ shown, wall }: { shown?: Round; wall?: boolean }) {
  const { event, href } = useEvent();
  const champion = event.entrants.find(({ id }) => id === event.champion);
  if (!champion) {
    if (event.hitches.length === 0) return null;
    const open = published(event).find(({ matches }) => !matches.every(decided));
    const way = open && open !== shown && !wall && (
      <Button href={href(`?round=${open.number}`)}>Open {roundName(event, open).toLowerCase()}</Button>
    );
    return (
      <Notice tone="warning" title="The event is held up" action={way}>
        {event.hitches.slice(0, 5).join(" ")}
      </Notice>
    );
  }
  const players = champion.players.map(({ name }) => name).join(" & ");
  return (
    <section class="champion" aria-label="Champion">
      <Icon name="star" size={40} />
      <p class="eyebrow">Champion</p>
      <h2>{champion.name}</h2>
      {players !== champion.name && <p>{players}</p>}
    </section>
  );
}
