import type { Api } from "../../api/types";
import type { Done } from "./useCampaign";

type Chance = Api<"Chance">;
type Wording = (outcome: string) => string;

const MOST_ROLLS = 2;
/** Letters that take about two lines of a phone. */
const ROOM = 90;
const PER_CHANCE = 5;
/** Ever briefer wordings: without brackets, without riders, and at last just "3 hits", and for whom. */
const BRIEFER: Wording[] = [
  (outcome) => outcome.replace(/ \(.*?\)/g, ""),
  (outcome) => outcome.replace(/, with .*/, ""),
  (outcome) => outcome.replace(/^(\d[^,]*),.*?( for .*)?$/, "$1$2"),
];

const letters = (chances: Chance[]) =>
  chances.reduce((sum, { outcome }) => sum + outcome.length + PER_CHANCE, 0);

const rounded = (chance: number) =>
  chance < 0.005 ? "<1%" : chance >= 0.995 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`;

/** Outcomes that read alike in this wording count as one. */
function reworded(wording: Wording, chances: Chance[]): Chance[] {
  const sums = new Map<string, number>();
  for (const { outcome, chance } of chances) {
    const short = wording(outcome);
    sums.set(short, (sums.get(short) ?? 0) + chance);
  }
  return [...sums].map(([outcome, chance]) => ({ outcome, chance }));
}

/** In the table's order. What does not fit, the least likely first, is summed up as "other". */
function gist(chances: Chance[]): Chance[] {
  const all = BRIEFER.reduce(
    (sofar, wording) => (letters(sofar) > ROOM ? reworded(wording, sofar) : sofar),
    chances,
  );
  const likely = all.toSorted((one, other) => other.chance - one.chance);
  let other = 0;
  while (likely.length > 1 && letters(likely) > ROOM) other += likely.pop()?.chance ?? 0;
  const kept = all.filter((each) => likely.includes(each));
  return other > 0 ? [...kept, { outcome: "other", chance: other }] : kept;
}

/** The odds in a line or two, to stand beside the button that rolls. */
export function OddsGist({ events }: Pick<Done, "events">) {
  const rolls = events.filter((event) => event.type === "odds_shown").slice(0, MOST_ROLLS);
  return (
    <>
      {rolls.map(({ label, chances }, index) => (
        <ul key={index} class="odds-gist" aria-label={`Odds in brief: ${label}`}>
          {rolls.length > 1 && <li class="muted">{label}</li>}
          {gist(chances).map(({ outcome, chance }) => (
            <li key={outcome}>
              {outcome} <b>{rounded(chance)}</b>
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}
