import type { Api } from "../../../api/types";
import { useTable } from "../../../table/useTable";
import { Button, Roundel } from "../../../ui";
import {
  flagOf,
  flagsOf,
  type Happening,
  powersOf,
  ROLES,
  type Role,
  type Site,
  sideName,
} from "../../shared/battle/sides";
import { Fired, fireName } from "./Fired";
import { wasTyped } from "./mending/FixRoll";
import { type Group, Pieces } from "./Pieces";
import { roundName, roundsOf } from "./rounds";
import "./BattleSides.css";

const PRINTED_COLUMNS = [1, 2, 3, 4];

/** An open battle, or a finished one's report. */
export interface BattleData {
  site: Site;
  history: readonly Happening[];
}

/** Opens the roll at this place in the history, to be entered again. */
type Fixing = { onFix?: (at: number) => void };

/** The battle board: both sides in their columns, with the dice each rolled last. */
export function BattleSides({ battle, onFix }: { battle: Api<"BattleView"> } & Fixing) {
  return (
    <div class="battle-sides">
      {ROLES.map((role) => (
        <Side key={role} battle={battle} side={role} onFix={onFix} />
      ))}
    </div>
  );
}

function Side({ battle, side: role, onFix }: { battle: Api<"BattleView">; side: Role } & Fixing) {
  const names = useTable();
  const { site, board, layout } = battle;
  const [power] = flagsOf(site, role, board.stage);
  const owners = powersOf(site, role).length > 1;
  const flagged = <G extends Group>(group: G) => ({ ...group, power: flagOf(site, group.power) });
  const groups = layout[role].columns.map(flagged);
  const columns = [...new Set([...PRINTED_COLUMNS, ...groups.map(({ column }) => column)])].sort();
  const row = (seaborne: boolean) =>
    columns.map((column) => {
      const here = groups.filter((group) => group.column === column && Boolean(group.seaborne) === seaborne);
      return (
        <td key={column}>
          <Pieces groups={here} owners={owners} />
        </td>
      );
    });
  const rows = [false, true].filter((seaborne) =>
    groups.some((group) => Boolean(group.seaborne) === seaborne),
  );
  return (
    <section
      class="battle-side tile"
      data-power={power}
      aria-label={role === "attacker" ? "Attacker" : "Defender"}
    >
      <header class="beside">
        {power && <Roundel power={power} size={26} />}
        <h2>{sideName(names, site, role, board.stage)}</h2>
        <span class="eyebrow">{role === "attacker" ? "Attack" : "Defence"}</span>
      </header>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th
                  key={column}
                  scope="col"
                  data-empty={!groups.some((g) => g.column === column) || undefined}
                >
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          {rows.map((seaborne) => (
            <tbody key={String(seaborne)} aria-label={seaborne ? "Seaborne" : undefined}>
              {seaborne && (
                <tr>
                  <td colSpan={columns.length} class="seaborne eyebrow">
                    Seaborne
                  </td>
                </tr>
              )}
              <tr>{row(seaborne)}</tr>
            </tbody>
          ))}
        </table>
      )}
      {layout[role].zones.map(({ caption, units }) => (
        <fieldset key={caption} class="battle-zone beside" aria-label={caption}>
          <span class="muted small">{caption}</span>
          <Pieces groups={units.map(flagged)} owners={owners} />
        </fieldset>
      ))}
      <LastDice battle={battle} side={role} onFix={onFix} />
    </section>
  );
}

/** The dice that a side rolled last. */
export function LastDice({
  battle: { site, history },
  side,
  onFix,
}: { battle: BattleData; side: Role } & Fixing) {
  const own = (happening: Happening): happening is Api<"VolleysFired"> =>
    happening.type === "fired" && happening.role === side;
  const rounds = roundsOf(useTable().edition, site, history);
  const last = rounds.findLast(({ happenings }) => happenings.some(own));
  if (!last) return null;
  // Opening fire and the first round can be rolled by one tap.
  const opening = rounds.find(
    ({ stage, number }) => stage === last.stage && number === 0 && last.number === 1,
  );
  return (opening ? [opening, last] : [last]).flatMap(({ stage, number, happenings }) =>
    happenings.filter(own).map((fired) => {
      const label = fired.fire === "general" ? roundName(site, stage, number) : fireName(fired.fire);
      const fix = onFix && wasTyped(fired) && (
        <Button
          variant="quiet"
          icon="edit"
          label={`Fix the roll: ${label}`}
          onClick={() => onFix(history.indexOf(fired))}
        >
          Fix
        </Button>
      );
      return <Fired key={`${stage} ${number} ${fired.fire}`} fired={fired} label={label} action={fix} />;
    }),
  );
}
