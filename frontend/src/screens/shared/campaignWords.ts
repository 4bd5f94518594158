import type { Api } from "../../api/types";
import { capitalized } from "../../table/names";

export const PARTS: Record<string, string> = {
  setup: "Set-up",
  research: "Research phase",
  axis: "Axis turn",
  allies: "Allied turn",
  "year-start": "Year Start Sequence",
};

export const FACTIONS: Record<string, string> = {
  "european-axis": "European Axis",
  japan: "Japan",
  "western-allies": "Western Allies",
  russia: "Russia",
};

const SEASONS = ["spring", "summer", "fall", "winter"];

export const phaseName = (phase: string) => capitalized(phase.replaceAll("-", " "));

export const dated = ({ season, year }: Api<"GameTurn">) => `${capitalized(season)} ${year}`;

/** The date of a round, which counts game turns from the first. */
export function dateOfRound(first: Api<"GameTurn">, round: number): string {
  const turns = SEASONS.indexOf(first.season) + round - 1;
  return `${capitalized(SEASONS[turns % 4] ?? "")} ${first.year + Math.floor(turns / 4)}`;
}

export const minus = (amount: number) => String(amount).replace("-", "−");

/** "Rule 15", but "Rules 41 to 43". */
export const cited = (rules: string) => `${/[-,]| to | and /.test(rules) ? "Rules" : "Rule"} ${rules}`;

export const stillNeeded = (labels: string[]) =>
  `Still needed: ${labels.slice(0, 3).join(", ")}${labels.length > 3 ? " and more" : ""}`;
