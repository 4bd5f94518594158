import { useState } from "preact/hooks";
import { useTable } from "../../table/useTable";
import { Button, Screen } from "../../ui";
import { type Move, newMove } from "./move";
import { fielded, PowerSelect } from "./PowerSelect";
import { Route, Start } from "./Route";
import { Ruling } from "./Ruling";
import { Step } from "./Step";
import { UnitButtons } from "./UnitButtons";
import "./referee.css";

/** A unit, its start, its way, and then the ruling. */
export function AskReferee() {
  const table = useTable();
  const [chosen, setChosen] = useState<string | null>(null);
  const [move, setMove] = useState<Move | null>(null);
  const [asking, setAsking] = useState(false);
  const power = chosen ?? table.state.turn;

  if (!move) {
    const units = fielded(table, power, table.edition.units).filter((unit) => !unit.factory);
    return (
      <Screen title="Ask the referee" subtitle="Which unit moves?" back={table.href("/more")} power={power}>
        <PowerSelect value={power} onChange={setChosen} />
        <UnitButtons units={units} onPick={(unit) => setMove(newMove(power, unit))} />
      </Screen>
    );
  }

  const props = { move, change: (changed: Partial<Move>) => setMove({ ...move, ...changed }) };
  if (move.path.length === 0) {
    return (
      <Step title="From where?" move={move} back={() => setMove(null)}>
        <Start {...props} />
      </Step>
    );
  }
  if (!asking) {
    const bar = (
      <Button variant="primary" disabled={move.path.length < 2} onClick={() => setAsking(true)}>
        Ask the referee
      </Button>
    );
    return (
      <Step
        title="Which way?"
        move={move}
        back={() => props.change({ path: move.path.slice(0, -1) })}
        bar={bar}
      >
        <Route {...props} onTarget={() => setAsking(true)} />
      </Step>
    );
  }
  const leave = (next: Move | null) => {
    setMove(next);
    setAsking(false);
  };
  return (
    <Ruling
      {...props}
      back={() => leave({ ...move, target: null, landing: null })}
      again={() => leave(null)}
    />
  );
}
