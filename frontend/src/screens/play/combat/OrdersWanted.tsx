import { useTable } from "../../../table/useTable";
import { Button, Notice } from "../../../ui";
import { siteName } from "../../shared/battle/sides";
import { lostFirst } from "../../shared/battle/units";
import { mayActFor, sitsOpposite } from "../frame/seating";
import { battlesOf, defences, givenOrders } from "./orders";
import type { Commands } from "./StandingOrders";

/** Asks each defender that has a choice to make and no orders. Combat can be resolved without them. */
export function OrdersWanted({ onCommand }: Commands) {
  const table = useTable();
  const otherwise = table.strict
    ? "Without orders it is asked at every choice."
    : `Without orders it loses its ${lostFirst(table.edition)} units first.`;
  return defences(table).map((command) => {
    const unordered = battlesOf(table, command).filter(
      (battle) => !givenOrders(table, { ...command, battle }),
    );
    if (unordered.length === 0) return null;
    const name = table.powerName(command.power);
    const here = mayActFor(table, [command.power]) && !sitsOpposite(table, command.power);
    const places = new Intl.ListFormat("en-GB").format(unordered.map(({ site }) => siteName(table, site)));
    return (
      <Notice
        key={command.power}
        title={here ? `How does ${name} defend ${places}?` : `${name} has given no orders yet`}
        action={here && <Button onClick={() => onCommand(command)}>Give orders for {name}</Button>}
      >
        {otherwise}
      </Notice>
    );
  });
}
