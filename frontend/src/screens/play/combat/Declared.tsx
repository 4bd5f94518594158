import type { Api, Force } from "../../../api/types";
import { merged } from "../../../table/forces";
import { counted, type Names } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Chip, ForceLine, Row } from "../../../ui";
import {
  contingents,
  forceOf,
  powersOf,
  ROLES,
  type Role,
  type Site,
  siteName,
} from "../../shared/battle/sides";
import { mayActFor } from "../frame/seating";

interface DeclaredProps {
  combat?: Api<"TurnCombat">;
  onRaid: (territory: string) => void;
  onBattle: (id: string) => void;
}

/** The raids and battles still to be resolved, in the order they will be. */
export function Declared({ combat, onRaid, onBattle }: DeclaredProps) {
  const table = useTable();
  const { state, placeName, units } = table;
  const { raids } = state.this_turn;
  const order = [...(combat?.declared ?? []), ...state.battles.map(({ site }) => site.id)];
  const battles = state.battles.toSorted((a, b) => order.indexOf(a.site.id) - order.indexOf(b.site.id));
  const refusal = (id: string) => combat?.job?.result.find((item) => item.id === id)?.refusal;
  const place = (number: number) => <b class="combat-place">{number}</b>;
  return (
    <Card title="Declared, in order">
      {raids.map(({ territory, bombers, aa_gun, unit }, at) => (
        <Row
          key={territory}
          art={place(at + 1)}
          title={`Raid on ${placeName(territory)}`}
          detail={
            refusal(territory) ??
            `${counted(bombers, units.get(unit ?? "")?.name ?? "bomber")}, ${aa_gun ? "against an" : "no"} AA gun`
          }
          value={refusal(territory) ? <Chip tone="warning">Not made</Chip> : undefined}
          onClick={mayActFor(table, state.this_turn.acting) ? () => onRaid(territory) : undefined}
        />
      ))}
      {battles.map((battle, at) => (
        <Row
          key={battle.site.id}
          art={place(raids.length + at + 1)}
          title={siteName(table, battle.site)}
          detail={<Summary battle={battle} refusal={refusal(battle.site.id)} />}
          onClick={() => onBattle(battle.site.id)}
        />
      ))}
    </Card>
  );
}

function kindOf({ placeName }: Names, { sea_zone, engagement: { land, sea, seaborne = {} } }: Site): string {
  if (!land) return "Sea battle";
  if (sea_zone) return `Amphibious assault, after a battle in ${placeName(sea_zone)}`;
  return sea || Object.keys(seaborne).length ? "Amphibious assault" : "Land battle";
}

function declared(site: Site, role: Role): Force {
  const { seaborne = {}, paratroopers = {} } = site.engagement;
  const forces = contingents(site, role).flatMap(({ units, cargo = [] }) => [units, ...cargo]);
  return merged(...forces, ...(role === "attacker" ? [seaborne, paratroopers] : []));
}

/** The forces as declared or, once it has begun, as they stand. */
function Summary({ battle, refusal }: { battle: Api<"BattleView">; refusal?: string | null }) {
  const table = useTable();
  const { site, board, history, orders = {} } = battle;
  const begun = history.some(({ type }) => type === "fired");
  const facts = [
    kindOf(table, site),
    begun && `in battle round ${Math.max(1, board.round)}`,
    Object.keys(orders).length > 0 && "orders of its own",
    refusal,
  ];
  return (
    <>
      {facts.filter(Boolean).join(" · ")}
      <span class="combat-forces cluster">
        {ROLES.map((role) => (
          <span key={role} data-power={powersOf(site, role)[0]}>
            {role === "defender" && "against "}
            <ForceLine
              counts={begun ? forceOf(board[role].stacks) : declared(site, role)}
              units={table.edition.units}
              empty="nobody"
              size={20}
            />{" "}
          </span>
        ))}
      </span>
    </>
  );
}
