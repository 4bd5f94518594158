import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import type { Table } from "../../../table/useTable";
import { retreats } from "../../shared/battle/OrderFields";
import { powersOf, type Role } from "../../shared/battle/sides";
import { lostFirst } from "../../shared/battle/units";

export type Orders = Api<"StandingOrders">;

/** Whose orders: a power's in one role, for all its battles or for one. */
export interface Command {
  power: string;
  role: Role;
  battle?: Api<"BattleView">;
}

const ASK_ME: Orders = { ask_casualties: true, ask_submerge: true };

export const TASKS = { attacker: "attack", defender: "defence" };

/** A side follows its leading power's orders. Undefined where nobody defends. */
export function commandIn(battle: Api<"BattleView">, role: Role): Command | undefined {
  const { site, board } = battle;
  const power = powersOf(site, role, board.stage)[0] ?? powersOf(site, role)[0];
  return power ? { power, role, battle } : undefined;
}

export function givenOrders({ state }: Table, { power, role, battle }: Command): Orders | undefined {
  return battle?.orders?.[role] ?? state.powers[power]?.orders[role];
}

export function ordersInForce(table: Table, command: Command): Orders {
  const asked = table.state.options.strict_seats && command.role === "defender";
  return givenOrders(table, command) ?? (asked ? ASK_ME : {});
}

/** "Loses tanks first · never retreats". */
export function ordersInWords(table: Table, command: Command): string {
  const orders = ordersInForce(table, command);
  const first = orders.order_of_loss?.map((id) => table.units.get(id)?.plural ?? id).join(", ");
  const dive = table.edition.combat.submarine_escape;
  const when = retreats(orders).join(" or ");
  const retreat = orders.ask_retreat ? "asked about retreat" : when ? `retreats ${when}` : "never retreats";
  const parts = [
    orders.ask_casualties
      ? "asked for casualties"
      : `loses ${first || `the ${lostFirst(table.edition)}`} first`,
    !orders.ask_casualties && orders.keep_land_unit && "keeps a land unit",
    orders.ask_submerge ? "asked about submarines" : orders.submerge && `submarines ${dive}`,
    orders.aim_gun && `AA gun at ${orders.aim_gun}`,
    command.role === "attacker" && retreat,
  ];
  return capitalized(parts.filter(Boolean).join(" · "));
}
