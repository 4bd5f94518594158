/** Geometry on the flat map. */

export type Point = [x: number, y: number];
export type Box = [topLeft: Point, bottomRight: Point];

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const between = (a: Point, b: Point, share = 0.5): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The item with the lowest measure. */
export function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}

export function boxOf(points: Point[]): Box {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

export const boxAround = ([x, y]: Point, width: number, height = width): Box => [
  [x - width / 2, y - height / 2],
  [x + width / 2, y + height / 2],
];

export function overlap(a: Box, b: Box): boolean {
  return a[0][0] <= b[1][0] && b[0][0] <= a[1][0] && a[0][1] <= b[1][1] && b[0][1] <= a[1][1];
}

/** A ring's sides. */
export function sidesOf(ring: Point[]): [Point, Point][] {
  return ring.map((point, index) => [ring.at(index - 1) as Point, point]);
}

export function encloses(ring: Point[], [x, y]: Point): boolean {
  let inside = false;
  let a = ring.at(-1) as Point;
  for (const b of ring) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1])) inside = !inside;
    a = b;
  }
  return inside;
}

/** The part of a ring that is nearer to `site` than to `rival`. */
export function nearerPart(ring: Point[], site: Point, rival: Point): Point[] {
  const margin = (point: Point) => distance(point, rival) ** 2 - distance(point, site) ** 2;
  return sidesOf(ring).flatMap(([a, b]) => {
    const [from, to] = [margin(a), margin(b)];
    const crossing = from >= 0 !== to >= 0 ? [between(a, b, from / (from - to))] : [];
    return to >= 0 ? [...crossing, b] : crossing;
  });
}

/** SVG path data for an open line. */
export function pathOf(line: Point[]): string {
  return line.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(2)} ${y.toFixed(2)}`).join("");
}
