/** Forces that come from the calculator, which may not know the place or the defending power. */

import { useState } from "preact/hooks";
import type { FormDraft } from "../../../../drafts";
import { merged } from "../../../../table/forces";
import { type Table, useTable } from "../../../../table/useTable";
import { takeHanded } from "../../../shared/odds/handover";
import { renamed } from "../../../shared/odds/setup";
import { type Draft, draftOf, movedTo, newDraft, type Place, placeOf } from "./draft";
import { defenders } from "./roster";

/** The defenders that have no owner are given to the likeliest. */
function owned(table: Table, draft: Draft): Draft {
  const [ashore = "", afloat = ""] = [false, true].map((atSea) => defenders(table, draft, atSea)[0]);
  const given = <T>({ "": unowned, ...others }: Record<string, T>, owner: string) =>
    unowned ? { ...others, [owner]: unowned } : others;
  const { "": garrison = {}, ...garrisons } = draft.garrisons;
  return {
    ...draft,
    unplaced: false,
    garrisons: { ...garrisons, [ashore]: merged(garrisons[ashore] ?? {}, garrison) },
    enemyFleets: given(draft.enemyFleets, afloat),
    rockets: given(draft.rockets, ashore),
    tactics: {
      land: renamed(draft.tactics.land, (power) => power || ashore),
      sea: renamed(draft.tactics.sea, (power) => power || afloat),
    },
  };
}

/** As `movedTo`, but the calculator's defenders stay for the first place that is chosen. */
export function placedAt(table: Table, draft: Draft, place: Place): Draft {
  if (!draft.unplaced) return movedTo(table, draft, place);
  const { power, kind, territory, zone } = newDraft(table, place);
  if ((kind === "sea") !== (draft.kind === "sea")) return movedTo(table, draft, place);
  return owned(table, { ...draft, power, territory, zone });
}

/** Puts a battle that the calculator has handed over in place of whatever the form held, before that is read. */
export function useHandedBattle(kept: FormDraft, blank: Draft): void {
  const table = useTable();
  useState(() => {
    const battle = takeHanded(table.connection.id);
    if (!battle) return;
    const drafted = draftOf(table, battle);
    const draft = battle.land ? { ...drafted, territory: battle.land.territory || undefined } : drafted;
    const placed = Boolean(placeOf(draft));
    kept.reset();
    kept.field("battle", blank)[1](placed ? owned(table, draft) : { ...draft, unplaced: true });
    kept.field<number>("step", 0)[1](Number(placed));
  });
}
