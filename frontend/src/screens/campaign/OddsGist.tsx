import type { Done } from "./useCampaign";

const MOST_ROLLS = 2;

const rounded = (chance: number) =>
  chance < 0.005 ? "<1%" : chance >= 0.995 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`;

/** The odds in a line or two, to stand beside the button that rolls. */
export function OddsGist({ events }: Pick<Done, "events">) {
  const rolls = events.filter((event) => event.type === "odds_shown").slice(0, MOST_ROLLS);
  return (
    <>
      {rolls.map(({ label, gist = [] }, index) => (
        <ul key={index} class="odds-gist cluster unmarked" aria-label={`Odds in brief: ${label}`}>
          {rolls.length > 1 && <li class="muted">{label}</li>}
          {gist.map(({ outcome, chance }) => (
            <li key={outcome}>
              {outcome} <b>{rounded(chance)}</b>
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}
