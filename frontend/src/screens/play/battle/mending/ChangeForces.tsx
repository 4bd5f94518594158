import type { Api, Force } from "../../../../api/types";
import { useDraftEntry, useGameDraft } from "../../../../table/useGameDraft";
import { type Table, TableContext, useTable } from "../../../../table/useTable";
import { Notice } from "../../../../ui";
import { flagOf, powersOf, type Site } from "../../../shared/battle/sides";
import type { BattleData } from "../BattleSides";
import { BattleForm } from "../declare/BattleForm";
import { draftOf } from "../declare/draft";

/** The battle as its attacker declared it. */
function declarationOf(site: Site): Api<"BeginBattle"> {
  const { land, sea, seaborne, bombard, paratroopers } = site.engagement;
  const byPower = <T,>({ defenders }: Api<"Theatre">, part: (force: Api<"Contingent">) => T) =>
    Object.fromEntries(defenders.map((force) => [flagOf(site, force.power), part(force)]));
  return {
    type: "begin_battle",
    power: powersOf(site, "attacker")[0],
    land: land && {
      territory: site.territory ?? "",
      attacker: land.attacker.units,
      defenders: byPower(land, ({ units }) => units),
      rockets: land.attacker.rockets,
      defender_rockets: byPower(land, ({ rockets = {} }): Force => rockets),
      tactics: land.tactics,
      ...{ seaborne, bombard, paratroopers },
    },
    sea: sea && {
      zone: site.sea_zone,
      attacker: sea.attacker.units,
      defenders: byPower(sea, ({ units }) => units),
      cargo: sea.attacker.cargo,
      defender_cargo: byPower(sea, ({ cargo = [] }) => cargo),
      damaged: sea.attacker.damaged,
      defender_damaged: byPower(sea, ({ damaged = {} }): Force => damaged),
      tactics: sea.tactics,
    },
  };
}

/** The table as if this battle had not yet used up any of the turn's tactics. */
function withTacticsBack(table: Table, site: Site): Table {
  const { state, edition } = table;
  const { land, sea } = site.engagement;
  const [power = state.turn] = powersOf(site, "attacker");
  const tactics = edition.tactics.flatMap((tactic) => {
    const left = state.forces[power]?.tactics?.find(({ field }) => field === tactic.field);
    const used = [land, sea]
      .map((theatre) => (theatre?.tactics as Record<string, unknown>)?.[tactic.field])
      .find(Boolean);
    if (!used) return left ?? [];
    return { ...tactic, most: tactic.most && (left?.most ?? 0) + (typeof used === "number" ? used : 1) };
  });
  const forces = { ...state.forces, [power]: { ...state.forces[power], tactics } };
  return { ...table, state: { ...state, forces } };
}

/** A finished battle's own survivors are what was last seen in its spaces, and no guide to who began it. */
function withoutItsSurvivors(table: Table, { id, territory, sea_zone }: Site): Table {
  const { state } = table;
  if (state.battles.some(({ site }) => site.id === id)) return table;
  const unseen = Object.fromEntries([territory, sea_zone].flatMap((space) => (space ? [[space, []]] : [])));
  return { ...table, state: { ...state, seen: { ...state.seen, ...unseen } } };
}

/** The forces screen, for a battle that has begun. The counts are those at its start. */
export function ChangeForces({ battle: { site, history }, back }: { battle: BattleData; back: () => void }) {
  const table = withoutItsSurvivors(withTacticsBack(useTable(), site), site);
  const draft = useGameDraft(`forces.${site.id}`, site.engagement);
  const { enter, busy } = useDraftEntry(draft);
  const change = async ({ land, sea }: Api<"BeginBattle">) => {
    if (await enter({ type: "change_forces", battle: site.id, land, sea })) back();
  };
  return (
    <TableContext.Provider value={table}>
      <BattleForm
        kept={draft}
        start={{ ...draftOf(table, declarationOf(site)), onBoard: true }}
        question="Who was there at the start?"
        submitLabel="Change the forces"
        back={back}
        busy={busy}
        onSubmit={change}
      >
        {history.some(({ type }) => type === "fired") && (
          <Notice title="Every die is kept">
            Count units that have since been lost too. The battle is gone over on the same dice: a forgotten
            unit rolls for the battle rounds it missed, and one that was never there loses its rolls.
          </Notice>
        )}
      </BattleForm>
    </TableContext.Provider>
  );
}
