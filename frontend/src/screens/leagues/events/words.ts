import type { Api } from "../../../api/types";
import { capitalized, counted } from "../../../table/names";
import type { Tone } from "../../../ui";
import { dated } from "../../shared/campaignWords";
import { type ForumTable, withOwnRuling } from "../forum";
import { type Entrant, type Match, type Round, type Tournament, winnerOf } from "./useEvent";

export type Rules = Api<"EventRules">;
export type Plan = Api<"EventPlan">;
export type Criterion = Api<"Criterion">;

export const FORMATS: Record<NonNullable<Rules["format"]>, string> = {
  swiss: "Swiss",
  "swiss-cut": "Swiss with a cut",
  "round-robin": "Round robin",
  elimination: "Single elimination",
};

export const CRITERIA: Record<Criterion["by"], string> = {
  cities: "More victory cities",
  territories: "More of chosen territories",
  production: "More income",
  "production-gain": "More income gained",
  side: "A named side wins",
  referee: "A referee decides",
};

export function criterionInWords({ by, side, territories = [] }: Criterion): string {
  if (by === "territories")
    return `More of ${counted(territories.length, "chosen territory", "chosen territories")}`;
  return side ? `The ${capitalized(side)} win` : CRITERIA[by];
}

export function formatInWords({ rules, swiss_rounds }: Tournament): string {
  if (!swiss_rounds) return FORMATS[rules.format ?? "swiss"];
  return `Swiss, ${counted(swiss_rounds, "round")}${rules.format === "swiss-cut" ? `, then the top ${rules.cut}` : ""}`;
}

/** Such as "Global War, from Fall 1939". */
export function templateInWords({ options: { scenario, date } }: Api<"CampaignTemplate">): string {
  return [scenario, date && `from ${dated(date)}`].filter(Boolean).join(", ");
}

/** 2.5 as "2½". */
export const points = (value: number) => (value % 1 === 0.5 ? `${Math.floor(value) || ""}½` : `${value}`);

/** How many places a round of the bracket has, counting those left empty. */
export function placesIn(event: Tournament, round: Round): number {
  const first = event.rounds.find(({ elimination }) => elimination) ?? round;
  const places = 2 ** Math.ceil(Math.log2(Math.max(...first.matches.map(({ table }) => table))));
  return Math.max(1, places / 2 ** (round.number - first.number));
}

export function stageName(places: number): string {
  return { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" }[places] ?? `Last ${2 * places}`;
}

export const roundName = (event: Tournament, round: Round) =>
  round.elimination ? stageName(placesIn(event, round)) : `Round ${round.number}`;

export const disqualification = ({ disqualified_for, own_ruling }: Entrant) =>
  disqualified_for &&
  `Disqualified${own_ruling ? " by an organiser who is entered" : ""}: “${disqualified_for}”`;

export function roundForForum(event: Tournament, round: Round): ForumTable {
  const name = (entrant: number | null) => event.entrants.find(({ id }) => id === entrant)?.name;
  const outcome = (match: Match) => {
    const { result } = match;
    if (result?.status !== "confirmed") return statusOf(match).text;
    const winner = name(winnerOf(match));
    const level = result.forfeit ? "Both forfeited" : "Draw";
    return withOwnRuling(winner ? `${winner} won${result.forfeit ? " by forfeit" : ""}` : level, result);
  };
  return {
    title: `${event.rules.name}: ${roundName(event, round)}`,
    head: ["Table", "Axis", "Allies", "Result"],
    rows: round.matches.map((match) => [
      match.table,
      name(match.axis) ?? "",
      name(match.allies) ?? "",
      outcome(match),
    ]),
  };
}

export function statusOf({ allies, result, voided }: Match): { text: string; tone?: Tone } {
  if (allies === null) return { text: "Bye" };
  if (!result) return voided ? { text: "Voided", tone: "warning" } : { text: "Playing" };
  if (result.status === "disputed") return { text: "Disputed", tone: "danger" };
  if (result.status === "reopened") return { text: "Reopened", tone: "warning" };
  if (result.status === "for-referee") return { text: "For a referee", tone: "warning" };
  if (result.status !== "confirmed") return { text: "To confirm", tone: "warning" };
  if (result.own_ruling) return { text: "Own ruling", tone: "good" };
  return { text: result.forfeit ? "Forfeit" : result.winner ? "Done" : "Draw", tone: "good" };
}
