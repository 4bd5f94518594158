import { useState } from "preact/hooks";
import type { Api } from "../../../../api/types";
import { sum } from "../../../../table/forces";
import { counted } from "../../../../table/names";
import { useEntry, useTable } from "../../../../table/useTable";
import { Button, DiceEntry, Die, Sheet } from "../../../../ui";
import { flagsOf, type Happening, sideName } from "../../../shared/battle/sides";
import type { BattleData } from "../BattleSides";
import { hitRange, hitsNothing, slotsOf } from "../dice";
import { fireName } from "../Fired";
import { HitPads } from "../HitPads";
import { NumberPad } from "../NumberPad";
import "./FixRoll.css";

export type Roll = Api<"VolleysFired">;

/** Only what somebody entered can have been mistyped. */
export function wasTyped(happening: Happening): happening is Roll {
  const volleys = happening.type === "fired" ? happening.volleys : [];
  return volleys.some(({ real_dice, pool }) => real_dice && (hitsNothing(pool) || slotsOf(pool).length > 0));
}

interface FixRollProps {
  battle: BattleData & { prompt_id?: string };
  /** The roll's place in the battle's history. */
  at: number;
  onClose: () => void;
}

/** Enters one roll of real dice again. Every other die of the battle is kept. */
export function FixRoll({ battle: { site, history, prompt_id }, at, onClose }: FixRollProps) {
  const table = useTable();
  const { enter, busy } = useEntry();
  const roll = history[at];
  const typed = roll && wasTyped(roll) ? roll.volleys.filter(({ real_dice }) => real_dice) : [];
  const entered = typed.flatMap(({ faces }) => faces);
  const forFaces = typed.every(({ pool }) => hitsNothing(pool));
  const slots: { hitsOn?: number }[] = forFaces ? [{}] : typed.flatMap(({ pool }) => slotsOf(pool));
  const hadFaces = entered.length === slots.length;
  const [byFaces, setByFaces] = useState(hadFaces);
  const [faces, setFaces] = useState(hadFaces ? entered : []);
  const [die, setDie] = useState(0);
  if (roll?.type !== "fired" || typed.length === 0) return null;

  const fix = async (dice: { faces: number[] } | { hits: number[] }) => {
    if (await enter({ type: "fix_roll", battle: site.id, happening: at, prompt_id, ...dice })) onClose();
  };
  const ready = faces.length === slots.length && faces.join() !== entered.join();
  const pools = typed.map(({ pool }, place) => ({ label: `Roll ${place + 1}`, pool, ...hitRange(pool) }));
  return (
    <Sheet
      title={`${sideName(table, site, roll.role)}: fix the roll`}
      power={flagsOf(site, roll.role)[0]}
      onClose={onClose}
      bar={
        !forFaces && (
          <Button onClick={() => setByFaces(!byFaces)}>{byFaces ? "Just the hits" : "Type the faces"}</Button>
        )
      }
      main={byFaces && { text: "Fix the roll", busy, disabled: !ready, onClick: () => fix({ faces }) }}
    >
      <p class="muted small">
        {fireName(roll.fire)}
        {!forFaces && `, entered as ${counted(sum(typed.map(({ hits }) => hits)), "hit")}`}. Every other die
        is kept, and casualties are chosen again where the hits change.
      </p>
      {!byFaces ? (
        <HitPads pools={pools} lead="Tap the right hits" disabled={busy} onHits={(hits) => fix({ hits })} />
      ) : hadFaces ? (
        <>
          <fieldset class="fix-dice cluster" aria-label="Tap the wrong die">
            {faces.map((face, place) => {
              const hitsOn = slots[place]?.hitsOn;
              return (
                <button
                  key={place}
                  type="button"
                  aria-label={`Die ${place + 1}, showing ${face}`}
                  aria-pressed={place === die}
                  onClick={() => setDie(place)}
                >
                  <Die face={face} hit={hitsOn === undefined ? undefined : face <= hitsOn} />
                  {hitsOn !== undefined && <span class="muted small">≤ {hitsOn}</span>}
                </button>
              );
            })}
          </fieldset>
          <p class="small">Tap the wrong die, then what it shows.</p>
          <NumberPad
            label="It shows"
            from={1}
            to={6}
            name={String}
            chosen={faces[die]}
            onChoose={(face) => setFaces(faces.with(die, face))}
          />
        </>
      ) : (
        <DiceEntry slots={slots} faces={faces} onChange={setFaces} />
      )}
    </Sheet>
  );
}
