import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Meter, Roundel } from "../../../ui";
import { citiesOf, hasCities, membersOf } from "./standings";

const DECIDED_BY = {
  cities: "victory cities, then income",
  production: "income",
  "production-gain": "income gained",
};

const toWin = (held: number, target: number) => `${held} (${target}\u00a0to\u00a0win)`;

export function Cities() {
  const table = useTable();
  const { board, state, powerName } = table;
  const target = state.options.victory_cities;
  if (!hasCities(table)) return null;
  return (
    <Card title="Victory cities">
      {Object.entries(state.sides).map(([side, { victory_cities: held }]) => (
        <div key={side} class="stack">
          <Meter
            label={capitalized(side)}
            value={held}
            max={board.territories.filter((land) => land.victory_city).length}
            target={target ?? undefined}
            text={target ? toWin(held, target) : undefined}
            power={membersOf(table, side)[0]}
          />
          <div class="cluster">
            {citiesOf(table, side).map(({ name, holder }) => (
              <span key={name} class="city">
                <Roundel power={holder} size={18} label={powerName(holder)} />
                {name}
              </span>
            ))}
          </div>
        </div>
      ))}
    </Card>
  );
}

/** Capitals, the economic victory and the round limit, where they are in force. */
export function OtherVictories() {
  const { board, state, edition } = useTable();
  const { enemy_capitals, production_side } = edition.victory;
  const { economic_victory, round_limit, round_limit_decided_by = "production-gain" } = state.options;
  const taken = (side: string) =>
    board.powers.filter((power) => power.side !== side && state.powers[power.id]?.capital_lost).length;
  if (!enemy_capitals && !economic_victory && !round_limit) return null;
  return (
    <Card title="Ways to win">
      {enemy_capitals !== null &&
        Object.keys(state.sides).map((side) => (
          <Meter
            key={side}
            label={`${capitalized(side)}: enemy capitals`}
            value={taken(side)}
            max={enemy_capitals}
            text={toWin(taken(side), enemy_capitals)}
          />
        ))}
      {economic_victory && production_side && (
        <Meter
          label={`${capitalized(production_side)}: income as a round ends`}
          value={state.sides[production_side]?.production ?? 0}
          max={economic_victory}
          text={toWin(state.sides[production_side]?.production ?? 0, economic_victory)}
        />
      )}
      {round_limit && (
        <>
          <Meter label="Round limit" value={state.round} max={round_limit} />
          <p class="muted small">
            After the last round, the side ahead on {DECIDED_BY[round_limit_decided_by]} wins.
          </p>
        </>
      )}
    </Card>
  );
}
