import { useState } from "preact/hooks";
import type { Api, Force } from "../../../api/types";
import { merged, only, total } from "../../../table/forces";
import { added, sightingLabel, sightingsOf } from "../../../table/seen";
import { useGameDraft } from "../../../table/useGameDraft";
import { type Table, useTable } from "../../../table/useTable";
import { Button, Card, Chip, Resumed, Roundel, Row, Sheet, TextField, UnitPicker } from "../../../ui";
import { Damaged, damagedIn } from "../../shared/battle/Damaged";
import { Lines } from "./Lines";
import { agree, linesOf, type Tally } from "./tallies";
import type { Census, CensusSpace } from "./useCensus";

const LONGEST_NOTE = 200;

interface SpaceSheetProps {
  space: CensusSpace;
  count: Census["count"];
  onClose: () => void;
}

/** All the pieces in one space. It replaces only the counts that the player has had before them. */
export function SpaceSheet({ space, count, onClose }: SpaceSheetProps) {
  const table = useTable();
  const { state, edition, powerName } = table;
  const { counts, suggestion, earlier } = space;
  const ids = counts.map(({ id }) => id);
  const draft = useGameDraft(`count.${space.place}`, state.census.now.mark);
  const [opened] = useState({ ...(counts.at(-1) ?? suggestion), replaces: ids });
  const [tally, setTally] = draft.field<Tally & { replaces: string[] }>("tally", opened);
  const { units = {}, damaged = {}, note, replaces } = tally;
  const powers = powersFor(table, tally);
  const [power = "", setPower] = useState(
    () =>
      powers.find((id) => units[id]) ??
      (state.territories[space.place]?.controller ? undefined : table.myPowers[0]) ??
      powers[0],
  );
  const force = units[power] ?? {};
  const setForce = (changed: Force, harmed = damaged[power] ?? {}) =>
    setTally({
      ...tally,
      units: added([{ ...units, [power]: changed }]),
      damaged: added([{ ...damaged, [power]: damagedIn(edition.units, changed, harmed) }]),
    });
  const take = (other: Tally) =>
    setTally({ ...tally, units: other.units, damaged: other.damaged, note: other.note, replaces: ids });
  const save = async () => {
    const { taken } = count([tally]);
    draft.forget();
    onClose();
    if (!(await taken)) draft.save();
  };

  const contested = counts.length > 1 || ids.some((id) => !replaces.includes(id));
  const others = contested
    ? counts
    : !counts.length && earlier && !agree(table, earlier, suggestion)
      ? [earlier]
      : [];
  const nearby = sightingsOf(table, suggestion.space ?? "").filter((seen) => seen.elsewhere_perhaps);
  const bar = (
    <>
      <Button
        disabled={!Object.keys(units).length}
        onClick={() => setTally({ ...tally, units: {}, damaged: {} })}
      >
        Clear
      </Button>
      <Button variant="primary" onClick={save}>
        {Object.keys(units).length ? "Save the count" : "Count as empty"}
      </Button>
    </>
  );
  return (
    <Sheet title={space.name} tall power={power} onClose={onClose} bar={bar}>
      <Resumed draft={draft} />
      {others.length > 0 && (
        <Card title={contested ? "Already counted" : "Counted before play went on"}>
          {others.map((other) => (
            <Row
              key={other.id}
              title={<Lines lines={linesOf(table, other)} empty="Empty" />}
              selected={agree(table, other, tally)}
              onClick={() => take(other)}
            />
          ))}
        </Card>
      )}
      <fieldset class="cluster box-powers" aria-label="Whose units">
        {powers.map((id) => (
          <Chip key={id} selected={id === power} onClick={() => setPower(id)}>
            <span aria-hidden="true">
              <Roundel power={id} size={26} />
            </span>
            <span class="visually-hidden">{powerName(id)} </span>
            {units[id] && total(units[id])}
          </Chip>
        ))}
      </fieldset>
      {groupsFor(table, tally).map(({ title, kinds }) => {
        const among = (unit: string) => kinds.some(({ id }) => id === unit);
        return (
          <div key={title} class="stack tight">
            <h3 class="eyebrow">
              {powerName(power)}: {title}
            </h3>
            <UnitPicker
              key={power}
              label={title}
              units={kinds}
              counts={only(force, among)}
              onChange={(picked) =>
                setForce(
                  merged(
                    only(force, (unit) => !among(unit)),
                    picked,
                  ),
                )
              }
            />
          </div>
        );
      })}
      <Damaged
        units={edition.units}
        force={force}
        damaged={damaged[power] ?? {}}
        onChange={(harmed) => setForce(force, harmed)}
      />
      {counts.length === 0 &&
        nearby.map((seen) => (
          <div key={seen.round} class="muted small">
            {sightingLabel(seen)}
            <Lines lines={linesOf(table, { units: seen.units })} />
          </div>
        ))}
      <TextField
        label="Note"
        hint={table.territories.has(space.place) ? undefined : "Such as which transport carries what."}
        maxLength={LONGEST_NOTE}
        value={note ?? ""}
        onChange={(text) => setTally({ ...tally, note: text.replace(/\p{Cc}/gu, " ") })}
      />
    </Sheet>
  );
}

/** In a territory, its holder and that power's allies. At sea, or with a battle under way, anybody. */
function powersFor({ state, allied }: Table, { space, units = {} }: Tally): string[] {
  const all = Object.keys(state.powers);
  const holder = state.territories[space ?? ""]?.controller;
  if (!holder) return all;
  const fought = state.battles.some(({ site }) => site.territory === space);
  return [holder, ...all.filter((id) => id !== holder && (fought || units[id] || allied(id, holder)))];
}

function groupsFor({ edition, seaZones, territories }: Table, { space }: Tally) {
  const group = (title: string, wanted: (unit: Api<"UnitType">) => unknown) => ({
    title,
    kinds: edition.units.filter((unit) => !unit.factory && wanted(unit)),
  });
  if (territories.has(space ?? ""))
    return [group("Units", (unit) => unit.domain !== "sea" || unit.stationary)];
  const cargo = seaZones.has(space ?? "") ? "Aboard the transports" : "Land units, or cargo";
  return [
    group("Ships and planes", (unit) => unit.domain !== "land"),
    group(cargo, (unit) => unit.domain === "land"),
  ];
}
