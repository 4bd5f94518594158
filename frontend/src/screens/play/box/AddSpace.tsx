import { useState } from "preact/hooks";
import { search, searchableZones } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Row, SearchField, Sheet } from "../../../ui";
import { SpaceList } from "../referee/Spaces";
import type { Tally } from "./tallies";

const LONGEST_NAME = 60;

/** Any space of the board, or on a board that lacks some, a new name. */
export function AddSpace({ onPick, onClose }: { onPick: (where: Tally) => void; onClose: () => void }) {
  const table = useTable();
  const { board } = table;
  const [typed, setTyped] = useState("");
  const name = typed
    .normalize()
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();
  const all = [...searchableZones(table), ...board.territories];
  const found = search(all, name);
  const incomplete =
    board.sea_zones.length === 0 || board.powers.some((power) => power.starting_income != null);
  const isNew = incomplete && name && !all.some((space) => space.name.toLowerCase() === name.toLowerCase());
  const hint = incomplete
    ? "Type any name for a space that Referee's board lacks."
    : found.length
      ? undefined
      : "No space matches.";
  return (
    <Sheet title="Add a space" tall onClose={onClose}>
      <SearchField
        label="Sea zone or territory"
        hint={hint}
        maxLength={LONGEST_NAME}
        value={typed}
        onChange={setTyped}
      />
      {isNew && (
        <Card>
          <Row icon="plus" title={`Count “${name}”`} onClick={() => onPick({ name })} />
        </Card>
      )}
      <SpaceList title="Spaces" spaces={found.map(({ id }) => id)} onPick={(space) => onPick({ space })} />
    </Sheet>
  );
}
