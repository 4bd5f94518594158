import type { Api } from "../../../api/types";
import { byName } from "../../../ui";

export type BoardSheet = Api<"BoardSheet">;
export type Power = Api<"SheetPower">;
export type Land = Api<"SheetTerritory">;
export type Finding = Api<"SheetFinding">;

/** What every part of the editor is given. A sheet that is only read is `locked`. */
export interface PartProps {
  sheet: BoardSheet;
  change: (sheet: BoardSheet) => void;
  locked: boolean;
}

export const NEUTRAL = "neutral";
export const MOST_POWERS = 12;
export const MOST_LANDS = 500;

const bare = (name: string) => name.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
const spelling = (name: string) => bare(name).replace(/[^\p{L}\p{N}]/gu, "") || name.trim();

export function slug(name: string): string {
  return (bare(name).match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 55);
}

export function newId(name: string, taken: { id: string }[]): string {
  const stem = slug(name) || "x";
  let id = stem;
  for (let number = 2; taken.some((one) => one.id === id); number++) id = `${stem}-${number}`;
  return id;
}

/** Why this name cannot be given, if it cannot. */
export function nameError(name: string, id: string, all: { id: string; name: string }[]): string | undefined {
  const same = all.find((one) => one.id !== id && spelling(one.name) === spelling(name));
  return same && `${same.name} is already listed.`;
}

/** The list with this one replaced, or added at the end. */
export function withOne<T extends { id: string }>(all: T[], one: T): T[] {
  const index = all.findIndex(({ id }) => id === one.id);
  return index < 0 ? [...all, one] : all.with(index, one);
}

export function withPower(sheet: BoardSheet, power: Power): BoardSheet {
  return { ...sheet, powers: withOne(sheet.powers, power) };
}

export function withLand(sheet: BoardSheet, land: Land): BoardSheet {
  return { ...sheet, territories: withOne(sheet.territories, land) };
}

const unless = (gone: string, id?: string | null) => (id === gone ? null : id);

/** Its territories' owner becomes unknown. */
export function withoutPower(sheet: BoardSheet, gone: string): BoardSheet {
  return {
    ...sheet,
    powers: sheet.powers
      .filter(({ id }) => id !== gone)
      .map((power) => ({ ...power, plays_with: unless(gone, power.plays_with) })),
    territories: sheet.territories.map((land) => ({
      ...land,
      owner: unless(gone, land.owner),
      original_owner: unless(gone, land.original_owner),
    })),
  };
}

export function withoutLand(sheet: BoardSheet, gone: string): BoardSheet {
  return {
    ...sheet,
    powers: sheet.powers.map((power) => ({ ...power, capital: unless(gone, power.capital) })),
    territories: sheet.territories.filter(({ id }) => id !== gone),
  };
}

/** The sum of a power's territories, if nothing that it depends on is blank. */
export function summedIncome({ territories }: BoardSheet, power: string): number | null {
  const lands = territories.filter(({ impassable }) => !impassable);
  const held = lands.filter(({ owner }) => owner === power);
  const known = held.length > 0 && lands.every(({ owner }) => owner) && held.every(({ ipc }) => ipc != null);
  return known ? held.reduce((sum, { ipc }) => sum + (ipc ?? 0), 0) : null;
}

export function nameOf(all: { id: string; name: string }[], id?: string | null): string | undefined {
  return all.find((one) => one.id === id)?.name;
}

/** For a `Select`, in which "" stands for null. */
export function noneOr(none: string, all: { id: string; name: string }[]) {
  return [{ value: "", label: none }, ...byName(all)];
}
