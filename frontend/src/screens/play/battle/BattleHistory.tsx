import { useState } from "preact/hooks";
import { useTable } from "../../../table/useTable";
import { Card, ForceLine, IconButton } from "../../../ui";
import {
  type Happening,
  powersOf,
  ROLES,
  type Role,
  type Site,
  type Stage,
  sideName,
} from "../../shared/battle/sides";
import type { BattleData } from "./BattleSides";
import { Fired, fireName } from "./Fired";
import { casualtyGroups, type Group, Pieces } from "./Pieces";
import { resultInWords } from "./results";
import { roundName, roundsOf } from "./rounds";
import "./BattleSides.css";

/** A battle replayed round by round: who stood there, the dice, and what they did. */
export function BattleHistory({ battle: { site, history } }: { battle: BattleData }) {
  const table = useTable();
  const rounds = roundsOf(table.edition, site, history);
  const [chosen, setChosen] = useState(0);
  const at = Math.min(chosen, rounds.length - 1);
  const round = rounds[at];
  if (!round) return <p class="muted">Nothing has been rolled yet.</p>;
  return (
    <Card title="Round by round">
      <div class="spread">
        <IconButton
          icon="back"
          repeats
          label="Previous round"
          variant="secondary"
          disabled={at === 0}
          onClick={() => setChosen(at - 1)}
        />
        <h3 aria-live="polite">{roundName(site, round.stage, round.number)}</h3>
        <IconButton
          icon="forward"
          repeats
          label="Next round"
          variant="secondary"
          disabled={at === rounds.length - 1}
          onClick={() => setChosen(at + 1)}
        />
      </div>
      {ROLES.map((role) => (
        <div key={role} class="battle-zone beside" data-power={powersOf(site, role, round.stage)[0]}>
          <span class="eyebrow">{role}</span>
          <ForceLine counts={round.forces[role]} units={table.edition.units} size={24} />
        </div>
      ))}
      {round.happenings.map((happening, index) => (
        <Told key={`${at} ${index}`} site={site} stage={round.stage} happening={happening} />
      ))}
    </Card>
  );
}

function Told({ site, stage, happening }: { site: Site; stage: Stage; happening: Happening }) {
  const names = useTable();
  const role: Role = "role" in happening ? happening.role : "attacker";
  const name = sideName(names, site, role, stage);
  const line = (verb: string, groups: Group[]) => (
    <fieldset class="battle-zone beside" aria-label={`${name}: ${verb}`}>
      <span class="muted small">
        {name}: {verb}
      </span>
      <Pieces groups={groups} owners={powersOf(site, role).length > 1} />
    </fieldset>
  );
  switch (happening.type) {
    case "fired":
      return (
        <div data-power={powersOf(site, role, stage)[0]}>
          <Fired fired={happening} label={`${fireName(happening.fire)}: ${name}`} />
        </div>
      );
    case "casualties-taken":
      return line(happening.defenceless ? "defenceless" : "casualties", casualtyGroups(happening.casualties));
    case "submarines-escaped":
      return line(happening.withdrew ? "withdrawn" : "submerged", happening.submarines);
    case "retreated":
      return line(happening.morale ? "held back" : "retreat", happening.units);
    case "gun-aimed":
      return <p class="muted small">The AA gun fires at {happening.at}.</p>;
    case "landed":
      return line(happening.by_air ? "dropped" : "landed", happening.units);
    case "stage-ended":
      return <b>{resultInWords(names, site, happening)}</b>;
    default:
      return null;
  }
}
