/** Which markers and names there is room for. The most important are placed first. */
import type { Api } from "../../api/types";
import type { Ground, Site } from "./ground";
import { type Box, boxAround, overlap, type Point } from "./plane";

export type Position = Api<"GameState">["territories"];

export interface Placed {
  land: Api<"Territory">;
  /** In pixels, from the map's origin. */
  at: Point;
  size: number;
  /** Too crowded for its city and factory. */
  bare: boolean;
  name?: { text: string; at: Point };
}

/** Below this many pixels to a degree, in ems, only cities and capitals are named. */
const NAMES_FROM = 0.3;
export const NAME_EMS = 0.66;

export function layOut(ground: Ground, position: Position, scale: number, em: number): Placed[] {
  const weight = ({ land }: Site) => {
    const { controller, factory, damage } = position[land.id] ?? {};
    const features = [
      land.capital_of,
      land.victory_city,
      damage,
      factory,
      !ground.areas.has(land.id),
      controller,
    ];
    return features.reduce<number>((sum, has) => 2 * sum + (has ? 1 : 0), 0) * 100 + (land.ipc ?? 0);
  };
  const taken: Box[] = [];
  const take = (box: Box) => !taken.some((other) => overlap(box, other)) && taken.push(box) > 0;
  const full = Math.min(1.4 * em, 0.6 * em + 2.4 * scale);
  const close = scale >= NAMES_FROM * em;

  const placed = [...ground.sites.values()]
    .sort((one, other) => weight(other) - weight(one))
    .flatMap(({ land, at: [x, y] }): Placed | [] => {
      const at: Point = [x * scale, y * scale];
      if (!position[land.id]?.controller) return close ? { land, at, size: 0, bare: true } : [];
      const notable = land.victory_city || position[land.id]?.factory;
      const size = full * (land.capital_of ? 1.2 : notable || close ? 1 : 0.8);
      if (take(boxAround(at, size * (notable ? 1.1 : 0.95)))) return { land, at, size, bare: false };
      return take(boxAround(at, size * 0.5)) ? { land, at, size: size * 0.6, bare: true } : [];
    });

  const height = NAME_EMS * em;
  for (const marker of placed) {
    const { land, size, at } = marker;
    const text = close
      ? land.name
      : scale > 0.09 * em && (land.victory_city ?? (land.capital_of && land.name));
    if (!text) continue;
    const width = text.length * height * 0.6;
    const [across, down] = [size * 0.85 + width / 2, size ? size * 0.58 + height * 0.62 : 0];
    const spots: Point[] = [
      [at[0], at[1] + down],
      [at[0], at[1] - down],
      ...(size ? [-across, across].map((dx): Point => [at[0] + dx, at[1]]) : []),
    ];
    const spot = spots.find((candidate) => take(boxAround(candidate, width, height * 1.1)));
    if (spot) marker.name = { text, at: spot };
  }
  return placed;
}
