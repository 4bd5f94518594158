import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, ForceLine, Icon, type IconName, Roundel, Row } from "../../../ui";
import { total, waitingOf } from "../frame/waitingUnits";
import { OverflightSheet } from "./AaGun";
import { EndTurnSheet } from "./EndTurn";
import { FactorySheet, MilitiaSheet, MobilizeSheet } from "./Mobilize";
import { PurchaseSheet } from "./Purchase";
import { RaidSheet } from "./Raid";
import { ResearchSheet } from "./Research";
import { RocketSheet } from "./Rocket";

const SHEETS = {
  research: ResearchSheet,
  purchase: PurchaseSheet,
  raid: RaidSheet,
  rocket: RocketSheet,
  overflight: OverflightSheet,
  mobilize: MobilizeSheet,
  militia: MilitiaSheet,
  factory: FactorySheet,
  end: EndTurnSheet,
};

export interface Opened {
  sheet: keyof typeof SHEETS;
  power?: string;
}

interface Opens {
  open: (opened: Opened | undefined) => void;
}

export function OpenedSheet({ opened, open }: Opens & { opened: Opened }) {
  const { state } = useTable();
  const Sheet = SHEETS[opened.sheet];
  return (
    <Sheet
      power={opened.power ?? state.turn}
      onClose={() => open(undefined)}
      onResearch={() => open({ sheet: "research" })}
    />
  );
}

/** Research, for as long as it is open or owed. */
export function ResearchChoice({ open }: Opens) {
  const { state, edition } = useTable();
  const { may_research, breakthroughs } = state.this_turn;
  const tokens = state.powers[state.turn]?.research_tokens ?? 0;
  if (!edition.research || !(may_research || breakthroughs)) return null;
  const price = `${edition.research.cost} IPCs a ${edition.research.tokens ? "token" : "die"}`;
  const [title, detail] = breakthroughs
    ? ["A breakthrough waits", "Roll to see which technology it gives"]
    : tokens
      ? [`Roll ${counted(tokens, "research token")}`, "Held from earlier, and free to roll"]
      : ["Research", `Before buying: ${price}`];
  return (
    <Card power={breakthroughs || tokens ? state.turn : undefined}>
      <Row {...{ title, detail }} art={<Icon name="flask" />} onClick={() => open({ sheet: "research" })} />
    </Card>
  );
}

export function CombatChoices({ open }: Opens) {
  const { state, edition, href, connection } = useTable();
  const online = connection.online.value;
  const row = (title: string, icon: IconName, sheet: Opened["sheet"]) => (
    <Row title={title} art={<Icon name={icon} />} onClick={() => open({ sheet })} />
  );
  return (
    <Card>
      <Row
        title="Battle board"
        detail={
          online ? "Land, sea or amphibious" : "Needs Referee. Fight on the table, and mark the capture."
        }
        disabled={!online}
        art={<Icon name="swords" />}
        href={href("/battle")}
      />
      {row("Bombing raid", "factory", "raid")}
      {Object.keys(state.this_turn.rocket_sites).length > 0 && row("Rocket", "target", "rocket")}
      {edition.aa_fires_on_overflight && row("AA fire on overflight", "dice", "overflight")}
    </Card>
  );
}

export function MobilizeChoices({ open }: Opens) {
  const table = useTable();
  const { state, edition, powerName } = table;
  const { acting, may_spend, purchased } = state.this_turn;
  const mayPlace = !state.powers[state.turn]?.capital_lost;
  const { units, factories } = waitingOf(table, state.turn);
  const force = (counts: Record<string, number>) => (
    <ForceLine counts={counts} units={edition.units} size={24} />
  );
  const rows = [
    mayPlace && total(units) > 0 && (
      <Row
        key="units"
        title="Place units by hand"
        detail={force(units)}
        art={<Icon name="edit" />}
        onClick={() => open({ sheet: "mobilize" })}
      />
    ),
    mayPlace && total(factories) > 0 && (
      <Row
        key="factory"
        title="Place the new factory"
        art={<Icon name="factory" />}
        onClick={() => open({ sheet: "factory" })}
      />
    ),
    ...acting.slice(1).map((power) => {
      const raised = waitingOf(table, power).units;
      return (
        total(raised) > 0 && (
          <Row
            key={power}
            title={`Place for ${powerName(power)}`}
            detail={force(raised)}
            art={<Roundel power={power} size={22} />}
            onClick={() => open({ sheet: "militia", power })}
          />
        )
      );
    }),
    may_spend && (
      <Row
        key="buy"
        title={purchased ? "Buy more" : "Enter a late purchase"}
        art={<Icon name="coins" />}
        onClick={() => open({ sheet: "purchase" })}
      />
    ),
  ].filter(Boolean);
  return rows.length > 0 ? <Card>{rows}</Card> : null;
}
