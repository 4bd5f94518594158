import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { search, searchableZones } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Icon, Roundel, Row, SearchField } from "../../../ui";

interface ListProps {
  title: string;
  spaces: string[];
  onPick: (space: string) => void;
}

/** Territories with their holders, and sea zones with their coasts. Nothing, if there are none. */
export function SpaceList({ title, spaces, onPick }: ListProps) {
  const { state, seaZones, territories, placeName, holderName } = useTable();
  if (spaces.length === 0) return null;
  return (
    <Card title={title}>
      {spaces.map((space) => {
        const coasts = seaZones.get(space)?.adjacent.filter((shore) => territories.has(shore));
        const holder = state.territories[space]?.controller ?? null;
        return (
          <Row
            key={space}
            art={
              holder ? (
                <Roundel power={holder} size={28} />
              ) : (
                <Icon name={coasts ? "map" : "flag"} size={28} />
              )
            }
            title={placeName(space)}
            detail={coasts ? coasts.map(placeName).join(", ") || "Open sea" : holderName(space, holder)}
            onClick={() => onPick(space)}
          />
        );
      })}
    </Card>
  );
}

interface SearchProps {
  label: string;
  among?: (space: string) => boolean;
  onPick: (space: string) => void;
  /** Shown until something is typed. */
  children?: ComponentChildren;
}

/** A sea zone is also found by its number, or by a territory on its coast. */
export function SpaceSearch({ label, among = () => true, onPick, children }: SearchProps) {
  const table = useTable();
  const [typed, setTyped] = useState("");
  const spaces = [...table.board.territories, ...searchableZones(table)];
  const found = typed ? search(spaces, typed).filter(({ id }) => among(id)) : null;
  return (
    <>
      <SearchField
        label={label}
        hint={found?.length === 0 ? "No space matches." : undefined}
        value={typed}
        onChange={setTyped}
      />
      {found ? <SpaceList title="Found" spaces={found.map(({ id }) => id)} onPick={onPick} /> : children}
    </>
  );
}

/** The spaces of a move, in order. */
export function Trail({ path }: { path: string[] }) {
  const { placeName } = useTable();
  return (
    <ol class="trail unmarked" aria-label="Route">
      {path.map((space, index) => (
        <li class="beside" key={index}>
          {index > 0 && <Icon name="forward" size={14} />}
          {placeName(space)}
        </li>
      ))}
    </ol>
  );
}
