import type { ComponentChildren } from "preact";
import type { Api } from "../../../api/types";
import { sum } from "../../../table/forces";
import { capitalized, counted } from "../../../table/names";
import { DiceRow } from "../../../ui";
import { columnsOf, hitsNothing } from "./dice";

const FIRE_NAMES: Record<string, string> = { "anti-aircraft": "AA fire", general: "Fire" };

export const fireName = (fire: string) => FIRE_NAMES[fire] ?? capitalized(fire.replaceAll("-", " "));

interface FiredProps {
  fired: Api<"VolleysFired">;
  label: string;
  /** A button beside the hits. */
  action?: ComponentChildren;
}

/** One side's roll: its dice, by the number each needed, and its hits. */
export function Fired({ fired, label, action }: FiredProps) {
  if (fired.volleys.every(({ pool }) => hitsNothing(pool))) {
    const dice = fired.volleys.flatMap(({ faces }) => faces.map((face) => ({ face })));
    return (
      <fieldset class="fired cluster" aria-label={label}>
        <span class="muted small">{label}</span>
        <DiceRow label={`${fireName(fired.fire)} die`} dice={dice} size={26} />
        {action}
      </fieldset>
    );
  }
  const hits = sum(fired.volleys.map((volley) => volley.hits));
  const columns = fired.volleys.flatMap(columnsOf);
  const kept = fired.volleys.filter((volley) => volley.kept);
  const added = kept.length < fired.volleys.length;
  // Low Luck scores most hits without a die.
  const rolled = columns.flatMap(([, dice]) => dice).filter(({ hit }) => hit).length;
  const sure = columns.length > 0 && fired.volleys.some(({ pool }) => pool.low_luck) ? hits - rolled : 0;
  return (
    <fieldset class="fired cluster" aria-label={label}>
      <span class="muted small">{label}</span>
      <b data-hit={hits > 0 || undefined}>{hits ? counted(hits, "hit") : "No hits"}</b>
      {kept.some(({ real_dice }) => added || !real_dice) && (
        <span class="muted small">{added ? "kept dice, and new" : "kept dice"}</span>
      )}
      {action}
      {columns.length > 0 && (
        <div class="fired-dice">
          {sure > 0 && <div class="beside muted">{counted(sure, "sure hit")}, and</div>}
          {columns.map(([hitsOn, dice], index) => (
            <div class="beside" key={index}>
              <span class="muted">≤{hitsOn}</span>
              <DiceRow label={`Dice at ${hitsOn}`} dice={dice} size={26} />
            </div>
          ))}
        </div>
      )}
    </fieldset>
  );
}
