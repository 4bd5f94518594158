import type { Action } from "../../../api/types";
import { useTable } from "../../../table/useTable";
import { Card, ForceLine, Icon, type IconName, Row, Stat } from "../../../ui";
import { merged, total } from "../frame/waitingUnits";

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
export function SoFar({ title = "This turn" }: { title?: string }) {
  const { state, edition, placeName, unsent } = useTable();
  const titled = (title: string, type: Action["type"]) => (
    <>
      {title}
      {unsent.some(({ action }) => action.type === type && action.turn_id === state.turn_id) && (
        <span class="not-sent small"> · not sent</span>
      )}
    </>
  );
  const { researched, purchased, captured, raided, rockets_fired, placed } = state.this_turn;
  const force = (counts: Record<string, number>) => (
    <ForceLine counts={counts} units={edition.units} empty="Nothing" />
  );
  const places = (title: string, type: Action["type"], icon: IconName, ids: string[]) =>
    ids.length > 0 && (
      <Row
        key={title}
        title={titled(title, type)}
        art={<Icon name={icon} />}
        detail={ids.map(placeName).join(", ")}
      />
    );
  const mobilized = merged(...Object.values(placed));
  const rows = [
    researched && (
      <Row key="research" title={titled("Rolled for research", "research")} art={<Icon name="flask" />} />
    ),
    purchased && (
      <Row
        key="bought"
        title={titled("Bought", "purchase")}
        art={<Icon name="coins" />}
        value={force(purchased)}
      />
    ),
    places("Raided", "raid", "factory", raided),
    places(
      "Rockets",
      "rocket",
      "target",
      rockets_fired.map(({ target }) => target),
    ),
    places("Changed hands", "capture", "flag", captured),
    total(mobilized) > 0 && (
      <Row
        key="placed"
        title={titled("Placed", "mobilize")}
        art={<Icon name="check" />}
        value={force(mobilized)}
      />
    ),
  ].filter(Boolean);
  return rows.length > 0 ? <Card title={title}>{rows}</Card> : null;
}
