import type { Api } from "../../api/types";
import { capitalized } from "../../table/names";

export type Played = Api<"GamePlayed">;
export type Edition = Played["edition"];
export type Side = NonNullable<Played["winner"]>;

export const SIDES = ["axis", "allies"] as const;

export const EDITIONS: Record<Edition, string> = {
  anniversary: "Anniversary",
  "spring-1942": "Spring 1942",
  classic: "Classic",
  "world-at-war": "The World at War (Xeno)",
  "a-world-at-war": "A World at War (GMT)",
  other: "Another game",
};

export const ROLES: Record<Api<"MemberView">["role"], string> = {
  player: "Player",
  referee: "Referee",
  organiser: "Organiser",
};

const INITIALS: Record<string, string> = { ussr: "USSR", uk: "UK", usa: "USA" };
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Labels by value, as a `Select` or `Segmented` takes them. */
export function choices<T extends string>(labels: Record<T, string>) {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

/** A league's results come from many boards, so a power is named without one. */
export const powerName = (id: string) => INITIALS[id] ?? capitalized(id);

/** Such as "Anniversary 1941", or "A World at War (GMT), Global War". */
export function gameName(edition: string, scenario?: string | null): string {
  const box = EDITIONS[edition as Edition] ?? edition;
  if (!scenario || scenario === edition) return box;
  return scenario.startsWith(`${edition}-`)
    ? `${box} ${scenario.slice(edition.length + 1)}`
    : `${box}, ${scenario}`;
}

/** A date of the API has no time zone. Noon keeps it on its day. */
export const noonOf = (date: string) => new Date(`${date}T12:00`);
export const day = (date: string) => DAY.format(noonOf(date));
export const moment = (time: string) => MOMENT.format(new Date(time));

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const dotted = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");
