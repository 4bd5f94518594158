import { type Table, useTable } from "../../../table/useTable";
import { Card, Icon, Roundel, Row } from "../../../ui";
import { powersOf, ROLES } from "../../shared/battle/sides";
import { mayActFor, sitsOpposite } from "../frame/seating";
import { type Command, commandIn, givenOrders, ordersInWords, TASKS } from "./orders";

export interface Commands {
  onCommand: (command: Command) => void;
}

/** The power on turn, the leaders of the declared battles, and this phone's powers that could be attacked. */
function commands({ state, myPowers, allied }: Table): Command[] {
  const unasked = {
    attacker: [state.turn],
    defender: myPowers.filter((power) => !allied(power, state.turn)),
  };
  return ROLES.flatMap((role) => {
    const leaders = state.battles.flatMap((battle) => commandIn(battle, role)?.power ?? []);
    const ashore = state.battles.flatMap(({ site }) => powersOf(site, role, "land").slice(0, 1));
    return [...new Set([...leaders, ...ashore, ...unasked[role]])].map((power) => ({ power, role }));
  });
}

export function StandingOrders({ onCommand }: Commands) {
  const table = useTable();
  return (
    <Card title="Standing orders">
      {commands(table).map((command) => (
        <OrdersRow key={`${command.power} ${command.role}`} {...{ command, onCommand }} />
      ))}
    </Card>
  );
}

/** The other side's orders are not spelled out, only whether it has given any. */
export function OrdersRow({ command, onCommand }: Commands & { command: Command }) {
  const table = useTable();
  const { power, role, battle } = command;
  const mine = mayActFor(table, battle ? powersOf(battle.site, role) : [power]);
  const given = givenOrders(table, command) ? "Orders given" : "No orders given yet";
  return (
    <Row
      art={<Roundel power={power} />}
      title={`${table.powerName(power)}: ${TASKS[role]}`}
      detail={mine && !sitsOpposite(table, power) ? ordersInWords(table, command) : given}
      value={mine ? <Icon name="edit" size={18} /> : undefined}
      onClick={mine ? () => onCommand(command) : undefined}
    />
  );
}
