import { type Table, useTable } from "../../../table/useTable";
import { Card, Icon, Roundel, Row } from "../../../ui";
import { powersOf } from "../../shared/battle/sides";
import { mayActFor, sitsOpposite } from "../frame/seating";
import { type Command, defences, givenOrders, hasChoices, ordersInWords, TASKS } from "./orders";

export interface Commands {
  onCommand: (command: Command) => void;
}

/** Those who have a choice in a declared battle. Before any is declared, whoever could fight this turn. */
function commands(table: Table): Command[] {
  const { state, myPowers, allied } = table;
  if (state.battles.length === 0) {
    const defenders = myPowers.filter((power) => !allied(power, state.turn));
    return [
      { power: state.turn, role: "attacker" },
      ...defenders.map((power): Command => ({ power, role: "defender" })),
    ];
  }
  const attackers = new Set(state.battles.flatMap(({ site }) => powersOf(site, "attacker")));
  const attacks = [...attackers].map((power): Command => ({ power, role: "attacker" }));
  return [...attacks.filter((command) => hasChoices(table, command)), ...defences(table)];
}

export function StandingOrders({ onCommand }: Commands) {
  const table = useTable();
  const all = commands(table);
  if (all.length === 0) return null;
  return (
    <Card title="Standing orders">
      {all.map((command) => (
        <OrdersRow key={`${command.power} ${command.role}`} {...{ command, onCommand }} />
      ))}
    </Card>
  );
}

interface OrdersRowProps extends Commands {
  command: Command;
  /** False where something else decides the retreat. */
  withRetreat?: boolean;
}

/** The other side's orders are not spelled out, only whether it has given any. */
export function OrdersRow({ command, onCommand, withRetreat }: OrdersRowProps) {
  const table = useTable();
  const { power, role, battle } = command;
  const mine = mayActFor(table, battle ? powersOf(battle.site, role) : [power]);
  const given = givenOrders(table, command) ? "Orders given" : "No orders given yet";
  return (
    <Row
      art={<Roundel power={power} />}
      title={`${table.powerName(power)}: ${TASKS[role]}`}
      detail={mine && !sitsOpposite(table, power) ? ordersInWords(table, command, withRetreat) : given}
      value={mine ? <Icon name="edit" size={18} /> : undefined}
      onClick={mine ? () => onCommand(command) : undefined}
    />
  );
}
