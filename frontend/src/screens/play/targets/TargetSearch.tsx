import type { Api } from "../../../api/types";
import { search, searchableZones } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Row, SearchField } from "../../../ui";
import { TerritoryList } from "../frame/TerritoryList";
import { fateOf } from "./targets";

export function TargetSearchField(props: { value: string; onChange: (typed: string) => void }) {
  const seas = useTable().board.sea_zones.length > 0;
  return (
    <SearchField
      label={seas ? "Search territories and sea zones" : "Search territories"}
      hint={seas ? "A sea zone is also found by a territory on its coast" : undefined}
      {...props}
    />
  );
}

interface FoundProps {
  typed: string;
  lands: Api<"Territory">[];
  onPick: (territory: string) => void;
  /** What a sea zone's row does. Without it, no zone is listed. */
  zoneRow?: (zone: string) => { href?: string; onClick?: () => void; disabled?: boolean };
}

/** Those of `lands` that answer to what was typed, and then the sea zones that do. */
export function Found({ typed, lands, onPick, zoneRow }: FoundProps) {
  const table = useTable();
  const byName = [...lands].sort((one, other) => one.name.localeCompare(other.name));
  const ashore = search(byName, typed);
  const zones = zoneRow ? search(searchableZones(table), typed) : [];
  return (
    <>
      {(ashore.length > 0 || zones.length === 0) && (
        <TerritoryList title="Found" lands={ashore} onPick={({ id }) => onPick(id)} />
      )}
      {zones.length > 0 && (
        <Card title="Found at sea">
          {zones.map(({ id, name, adjacent }) => (
            <Row
              key={id}
              title={name}
              detail={
                fateOf(table, { space: id, fought: false }) ??
                adjacent.flatMap((space) => table.territories.get(space)?.name ?? []).join(", ")
              }
              {...zoneRow?.(id)}
            />
          ))}
        </Card>
      )}
    </>
  );
}
