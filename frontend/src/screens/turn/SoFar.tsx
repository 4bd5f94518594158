import { useTable } from "../../table/useTable";
import { Card, ForceLine, Icon, Row, Stat } from "../../ui";
import { merged, total } from "./forces";

export function Treasury() {
  const { state, powers } = useTable();
  const { ipcs = 0, production = 0 } = state.powers[state.turn] ?? {};
  const side = powers.get(state.turn)?.side ?? "";
  const target = state.options.victory_cities;
  return (
    <div class="treasury">
      <Stat label="Treasury" value={ipcs} unit="IPCs" />
      <Stat label="Production" value={production} />
      {target ? (
        <Stat label={`${side} cities`} value={state.sides[side]?.victory_cities ?? 0} unit={`of ${target}`} />
      ) : (
        <Stat label={`${side} total`} value={state.sides[side]?.production ?? 0} />
      )}
    </div>
  );
}

/** What has happened this turn. */
export function SoFar() {
  const { state, edition, placeName } = useTable();
  const { researched, purchased, captured, raided, rockets_fired, placed } = state.this_turn;
  const force = (counts: Record<string, number>) => (
    <ForceLine counts={counts} units={edition.units} empty="Nothing" />
  );
  const places = (title: string, icon: "flag" | "target" | "factory", ids: string[]) =>
    ids.length > 0 && (
      <Row key={title} title={title} art={<Icon name={icon} />} detail={ids.map(placeName).join(", ")} />
    );
  const mobilized = merged(...Object.values(placed));
  const rows = [
    researched && <Row key="research" title="Rolled for research" art={<Icon name="flask" />} />,
    purchased && <Row key="bought" title="Bought" art={<Icon name="coins" />} value={force(purchased)} />,
    places("Raided", "factory", raided),
    places(
      "Rockets",
      "target",
      rockets_fired.map(({ target }) => target),
    ),
    places("Changed hands", "flag", captured),
    total(mobilized) > 0 && (
      <Row key="placed" title="Placed" art={<Icon name="check" />} value={force(mobilized)} />
    ),
  ].filter(Boolean);
  return rows.length > 0 ? <Card title="This turn">{rows}</Card> : null;
}
