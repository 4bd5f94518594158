import type { ComponentChildren } from "preact";
import { type BarProps, Notice, Screen, Tabs } from "../../ui";
import { useLeague } from "./useLeague";
import { ROLES } from "./words";

const TABS = [
  { id: "", label: "Table", icon: "log" },
  { id: "/players", label: "Ratings", icon: "chart" },
  { id: "/results", label: "Results", icon: "flag" },
  { id: "/events", label: "Events", icon: "star" },
  { id: "/more", label: "More", icon: "menu" },
] as const;

interface Props extends BarProps {
  tab: (typeof TABS)[number]["id"];
  children: ComponentChildren;
}

/** The frame of a league's five tabs. */
export function LeagueScreen({ tab, children, ...bar }: Props) {
  const { league, href } = useLeague();
  const tabs = (
    <Tabs label="League" tabs={TABS.map((one) => ({ ...one, href: href(one.id) }))} current={tab} />
  );
  const subtitle = league.me ? `${league.me.username} · ${ROLES[league.me.role]}` : "Visiting";
  return (
    <Screen title={league.rules.name} subtitle={subtitle} back="/leagues" {...bar} tabs={tabs}>
      <OutOfTouch />
      {children}
    </Screen>
  );
}

/** A screen that one of the tabs leads to. */
export function LeaguePage({
  title,
  back,
  children,
  ...bar
}: Omit<Props, "tab"> & { title: string; back: string }) {
  const { league, href } = useLeague();
  return (
    <Screen title={title} subtitle={league.rules.name} back={href(back)} {...bar}>
      <OutOfTouch />
      {children}
    </Screen>
  );
}

/** `also` is for a screen that has lost touch with something of its own. */
export function OutOfTouch({ also }: { also?: boolean }) {
  return useLeague().outOfTouch || also ? (
    <Notice tone="warning">Out of touch. This may be out of date.</Notice>
  ) : null;
}

/** The main action of a member's tabs. Whoever has no record yet is first asked who they are. */
export function useReportAction(): BarProps["main"] {
  const { league, href, referees } = useLeague();
  const to = referees || league.me?.player ? "/report" : "/me";
  return league.me && { text: "Report a result", icon: "plus", href: href(to) };
}
