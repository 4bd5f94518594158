import { sightingLabel, sightingsOf } from "../../../table/seen";
import { useTable } from "../../../table/useTable";
import { Card, ForceLine, Roundel } from "../../../ui";

/** What Referee has seen of the pieces in a territory or sea zone, if anything. */
export function Seen({ space }: { space: string }) {
  const table = useTable();
  return (
    <>
      {sightingsOf(table, space).map((sighting) => (
        <Card key={sightingLabel(sighting)} title={sightingLabel(sighting)}>
          {Object.entries(sighting.units).map(([power, units]) => (
            <div class="beside" key={power} data-power={power}>
              <Roundel power={power} size={22} label={table.powerName(power)} />
              <ForceLine counts={units} units={table.edition.units} size={22} />
            </div>
          ))}
        </Card>
      ))}
    </>
  );
}
