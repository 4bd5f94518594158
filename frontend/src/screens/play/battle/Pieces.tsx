import type { Api } from "../../../api/types";
import type { Names } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Roundel, Silhouette } from "../../../ui";
import "./Pieces.css";

/** `note` is a word or two under the picture, such as "1 damaged". */
export type Group = Api<"UnitGroup"> & { note?: string };

function unitsInWords({ units }: Names, unit: string, count: number): string {
  return `${count} ${units.get(unit)?.[count === 1 ? "name" : "plural"] ?? unit}`;
}

export function groupInWords(names: Names, { unit, count, load = {} }: Group): string {
  const cargo = Object.entries(load).map(([carried, number]) => unitsInWords(names, carried, number));
  return unitsInWords(names, unit, count) + (cargo.length ? ` carrying ${cargo.join(" and ")}` : "");
}

/** Groups of units with their cargo. `owners` marks each with its roundel, where powers fight together. */
export function Pieces({ groups, owners }: { groups: readonly Group[]; owners?: boolean }) {
  const names = useTable();
  return (
    <span class="pieces">
      {groups.map((group, index) => {
        const words = [groupInWords(names, group), group.note, owners && names.powerName(group.power)];
        const label = words.filter(Boolean).join(", ");
        return (
          <span
            key={index}
            class="piece"
            data-power={group.power}
            role="img"
            aria-label={label}
            title={label}
          >
            <span>
              <b>{group.count}</b>
              <Silhouette unit={group.unit} size={26} tight />
            </span>
            {owners && <Roundel power={group.power} size={20} />}
            {Object.entries(group.load ?? {}).map(([unit, count]) => (
              <span key={unit} class="piece-cargo">
                {count}
                <Silhouette unit={unit} size={16} tight />
              </span>
            ))}
            {group.note && <span class="piece-note">{group.note}</span>}
          </span>
        );
      })}
    </span>
  );
}

export function casualtyGroups(casualties: readonly Api<"Casualty">[]): Group[] {
  return casualties.map((casualty) => ({
    ...casualty,
    note: casualty.damage ? "damaged" : casualty.seaborne ? "seaborne" : undefined,
  }));
}
