import { useTable } from "../../../table/useTable";
import { Card, Notice, Row, Stat } from "../../../ui";
import { type Buyer, incomeOf } from "./buyers";

/** The money of the treasuries that act in this turn. */
export function Money() {
  const { state, powers, powerName, placeName } = useTable();
  const [first, ...others] = state.briefing.buyers;
  const capital = placeName(powers.get(state.turn)?.capital ?? "");
  return (
    <>
      {first && others.length === 0 ? (
        <Treasury buyer={first} />
      ) : (
        <Card>
          {state.briefing.buyers.map((buyer) => (
            <Row
              key={buyer.power}
              title={buyer.name}
              detail={`Collects ${incomeOf(buyer)} when the turn ends`}
              roundel={buyer.played_by}
              value={<span class="purse">{buyer.ipcs}</span>}
            />
          ))}
        </Card>
      )}
      {state.powers[state.turn]?.capital_lost ? (
        <Notice tone="warning" title={`${capital} is in enemy hands`}>
          {powerName(state.turn)} cannot research, buy or collect income.
        </Notice>
      ) : (
        !state.this_turn.may_spend && (
          <Notice tone="success" title={`${capital} is free again`}>
            {powerName(state.turn)} collects income this turn, and can buy from its next.
          </Notice>
        )
      )}
    </>
  );
}

function Treasury({ buyer }: { buyer: Buyer }) {
  const { state, powers } = useTable();
  const income = incomeOf(buyer);
  const side = powers.get(state.turn)?.side ?? "";
  const target = state.options.victory_cities;
  return (
    <div class="treasury">
      <Stat label="Treasury" value={buyer.ipcs} unit="IPCs" />
      <Stat label={income === state.powers[state.turn]?.production ? "Income" : "Collects"} value={income} />
      {target ? (
        <Stat
          label={`${side} cities`}
          value={state.sides[side]?.victory_cities ?? 0}
          unit={`(${target} to win)`}
        />
      ) : (
        <Stat label={`${side} income`} value={state.sides[side]?.production ?? 0} />
      )}
    </div>
  );
}
