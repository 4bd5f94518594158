import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { AxisAndAllies } from "../../../table/shapes";
import type { Unsent } from "../../../table/unsent";
import { useTable } from "../../../table/useTable";
import { Card, Notice, Roundel, Row, Screen } from "../../../ui";
import { Preview } from "./Preview";
import { actingIn, type Change, type Entered, ICONS, type Turn } from "./past";
import { TurnList } from "./TurnList";

/** What the entry would enter in a past turn. */
function enteredBy({ action, power }: Unsent<AxisAndAllies>): Entered | undefined {
  switch (action.type) {
    case "correct":
      return action.enter ?? undefined;
    case "capture":
    case "purchase": {
      const { turn_id, expected_version, override, ...entered } = action;
      return { ...entered, power: action.power ?? power };
    }
    default:
      return undefined;
  }
}

/** An entry that reached the service after its turn. It opens on the correction that would enter it there. */
export function LateFix({ late, turns }: { late: Unsent<AxisAndAllies>; turns: Turn[] }) {
  const table = useTable();
  const { connection, describe, href, powerName } = table;
  const { route } = useLocation();
  const { action, round, power } = late;
  const enter = enteredBy(late);
  const actor = enter?.power ?? power;
  // By round and power, since a turn that began on this phone has no id at the service.
  const own = turns.find((turn) => turn.round === round && turn.power === power);
  const filledIn: Change | undefined =
    action.type === "correct"
      ? { entry: action.entry, turn: action.turn, enter }
      : own && { turn: own.id, enter };
  const bought = own?.entries.filter(
    ({ action }) =>
      action.type === "purchase" && enter?.type === "purchase" && (action.power ?? power) === actor,
  );
  // The rules allow a second purchase, so only the player knows whether this is the same one again.
  const [change, setChange] = useState(bought?.length ? undefined : filledIn);
  const discard = () => {
    connection.outbox.discard(late.key);
    route(href(), true);
  };
  return (
    <Screen
      title="A late entry"
      subtitle={describe(late)}
      art={<Roundel power={power} size={36} />}
      power={power}
      back={href()}
    >
      {!filledIn && (
        <Notice tone="warning">
          It was for {powerName(power)} in round {round}, a turn that this game has not had.
        </Notice>
      )}
      {Boolean(bought?.length) && <Notice tone="warning">That turn already has a purchase.</Notice>}
      <Card>
        {filledIn && (
          <Row
            title={bought?.length ? "Enter it as well" : "Enter it in its turn"}
            detail={`Round ${round} · ${powerName(power)}`}
            icon={ICONS[enter?.type ?? "capture"]}
            onClick={() => setChange(filledIn)}
          />
        )}
        {bought?.map(({ entry, text }) => (
          <Row
            key={entry}
            title="Enter it in place of"
            detail={text}
            icon="edit"
            onClick={() => setChange({ entry, enter })}
          />
        ))}
        <Row title="Discard it" detail="Nothing is entered" icon="trash" onClick={discard} />
      </Card>
      {!filledIn && (
        <TurnList
          turns={turns}
          offered={(turn) => actingIn(table, turn).includes(actor)}
          onPick={({ id }) => setChange({ turn: id, enter })}
        />
      )}
      {change && (
        <Preview
          change={change}
          late={late}
          onDone={() => route(href(), true)}
          onClose={() => setChange(undefined)}
        />
      )}
    </Screen>
  );
}
