import type { Api } from "../../../api/types";
import type { TickingClock } from "./useClock";

export type Span = TickingClock["game"];

/** 75 as "1:15", 3675 as "1:01:15". */
export function digits(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (part: number) => String(part).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export const isOver = ({ used, limit }: Span) => limit !== null && used >= limit;

/** With a limit it counts down, and then up again from the limit. */
export function shown(span: Span): { text: string; sense: "used" | "left" | "over" } {
  if (span.limit === null) return { text: digits(span.used), sense: "used" };
  if (isOver(span)) return { text: `+${digits(span.used - span.limit)}`, sense: "over" };
  return { text: digits(Math.ceil(span.limit - span.used)), sense: "left" };
}

const DAY = 24 * 60;

/** 330 as "5 h 30 min". */
export function duration(minutes: number): string {
  if (minutes >= 5 * DAY) return `${Math.floor(minutes / DAY)} days`;
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
}

export function when(at: string): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Undefined while the game goes on. */
export function whyStopped({ pause, clock }: Api<"TableTime">): string | undefined {
  if (pause) return pause.seat ? `Paused by ${pause.seat}` : "Paused";
  return clock?.status === "idle" ? "The clock waits for the next entry" : undefined;
}
