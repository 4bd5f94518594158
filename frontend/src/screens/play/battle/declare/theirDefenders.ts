/** Between a draft's defenders and the shape in which they pass from the defender's phone to the attacker's. */
import type { Api } from "../../../../api/types";
import type { Table } from "../../../../table/useTable";
import { type Draft, declaration, declaredFleets } from "./draft";

type Defenders = Api<"Defenders">;

export function defendersOf(table: Table, draft: Draft, atSea: boolean): Defenders {
  const { land, sea } = declaration(table, draft);
  if (!atSea) return { units: land?.defenders ?? {} };
  return { units: sea?.defenders ?? {}, cargo: sea?.defender_cargo, damaged: sea?.defender_damaged };
}

export function withDefenders(defenders: Defenders, atSea: boolean): Partial<Draft> {
  if (atSea) return { enemyFleets: declaredFleets(defenders) };
  return { garrisons: defenders.units, undefended: Object.keys(defenders.units).length === 0 };
}
