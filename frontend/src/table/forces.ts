import type { Force } from "../api/types";

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, number) => all + number, 0);
}

export function total(counts: Force): number {
  return sum(Object.values(counts));
}

export function merged(...forces: Force[]): Force {
  const all: Force = {};
  for (const [unit, count] of forces.flatMap((force) => Object.entries(force))) {
    all[unit] = (all[unit] ?? 0) + count;
  }
  return only(all, (_, count) => count > 0);
}

export function only(force: Force, wanted: (unit: string, count: number) => unknown): Force {
  return Object.fromEntries(Object.entries(force).filter(([unit, count]) => wanted(unit, count)));
}

export function without(force: Force, taken: Force): Force {
  return merged(force, Object.fromEntries(Object.entries(taken).map(([unit, count]) => [unit, -count])));
}
