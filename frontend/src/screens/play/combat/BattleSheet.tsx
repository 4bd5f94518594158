import type { Api } from "../../../api/types";
import { useEntry, useTable } from "../../../table/useTable";
import { Button, Card, Sheet } from "../../../ui";
import { ROLES, siteName } from "../../shared/battle/sides";
import { BattleSides } from "../battle/BattleSides";
import { commandIn, hasChoices } from "./orders";
import { type Commands, OrdersRow } from "./StandingOrders";

/** A declared battle: its forces, and orders for it alone. */
export function BattleSheet({
  battle,
  onCommand,
  onClose,
}: Commands & { battle: Api<"BattleView">; onClose: () => void }) {
  const table = useTable();
  const { enter, busy } = useEntry();
  const { site } = battle;
  const commands = ROLES.flatMap((role) => commandIn(battle, role) ?? []).filter((each) =>
    hasChoices(table, each),
  );
  const bar = (
    <>
      {table.canAct && (
        <Button busy={busy} onClick={() => enter({ type: "abandon_battle", battle: site.id })}>
          Call it off
        </Button>
      )}
      <Button href={table.href(`/battle/${site.id}?from=combat`)}>Battle board</Button>
    </>
  );
  return (
    <Sheet title={siteName(table, site)} bar={bar} onClose={onClose}>
      <BattleSides battle={battle} />
      {commands.length > 0 && (
        <Card title="Orders for this battle">
          {commands.map((command) => (
            <OrdersRow key={command.role} {...{ command, onCommand }} />
          ))}
        </Card>
      )}
    </Sheet>
  );
}
