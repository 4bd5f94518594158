import { capitalized, type Names } from "../../../table/names";

const ELSEWHERE = "elsewhere";

/** A territory itself, or the territories nearest to a sea zone. None for a space that the board does not list. */
export function nearestLands({ territories, seaZones }: Names, space: string) {
  const met = new Set([space]);
  for (let ring = [space]; ring.length > 0; ) {
    const lands = ring.flatMap((id) => territories.get(id) ?? []);
    if (lands.length > 0) return lands;
    ring = ring.flatMap((id) => seaZones.get(id)?.adjacent ?? []).filter((id) => !met.has(id) && met.add(id));
  }
  return [];
}

/** The value that occurs most often, and of those the first. */
export function commonest<T>(values: T[]): T | undefined {
  const times = (value: T) => values.filter((other) => other === value).length;
  return values.toSorted((one, other) => times(other) - times(one))[0];
}

/** A sea zone belongs with most of its coast. */
export function regionOf(names: Names, space: string): string {
  return commonest(nearestLands(names, space).map(({ region }) => region)) ?? ELSEWHERE;
}

/** Regions from west to east. In each, its territories and then its sea zones, by name. */
export function byRegion<T extends { place: string; name: string }>(names: Names, spaces: T[]) {
  const longitude = (region: string) => {
    const known = names.board.territories.flatMap((land) => (land.region === region ? (land.lon ?? []) : []));
    return known.toSorted((one, other) => one - other)[known.length >> 1] ?? 999;
  };
  const atSea = ({ place }: T) => Number(names.seaZones.has(place));
  const sorted = spaces.toSorted(
    (one, other) => atSea(one) - atSea(other) || one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  const regions = new Map<string, T[]>();
  for (const space of sorted) {
    const region = regionOf(names, space.place);
    regions.set(region, [...(regions.get(region) ?? []), space]);
  }
  return [...regions]
    .sort(([one], [other]) => longitude(one) - longitude(other))
    .map(([region, spaces]) => ({ title: region.split("-").map(capitalized).join(" "), spaces }));
}
