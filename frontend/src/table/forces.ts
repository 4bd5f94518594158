import type { Force } from "../api/types";

export function total(counts: Force): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

export function merged(...forces: Force[]): Force {
  const sum: Force = {};
  for (const [unit, count] of forces.flatMap((force) => Object.entries(force))) {
    sum[unit] = (sum[unit] ?? 0) + count;
  }
  return only(sum, (_, count) => count > 0);
}

export function only(force: Force, wanted: (unit: string, count: number) => unknown): Force {
  return Object.fromEntries(Object.entries(force).filter(([unit, count]) => wanted(unit, count)));
}

export function without(force: Force, taken: Force): Force {
  return merged(force, Object.fromEntries(Object.entries(taken).map(([unit, count]) => [unit, -count])));
}
