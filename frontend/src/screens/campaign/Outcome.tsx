import type { Api } from "../../api/types";
import { Chip, DiceRow, Meter } from "../../ui";
import { FACTIONS } from "../shared/campaignWords";
import { Told } from "../shared/game/Told";
import type { Done } from "./useCampaign";
import { Working } from "./Working";

type Happened = Pick<Done, "events" | "lines" | "warnings">;

/** `beside` a title that names the faction already, the mark does not repeat it. */
export function SecretMark({ of, beside }: { of?: string | null; beside?: string }) {
  const faction = FACTIONS[of ?? ""] ?? "";
  return of ? (
    <Chip tone="danger" icon="eye">
      {beside?.includes(faction) ? "Secret" : `Secret: ${faction}`}
    </Chip>
  ) : null;
}

function percent(chance: number): string {
  return chance < 0.0005 ? "under 0.1%" : `${(100 * chance).toFixed(1)}%`;
}

interface OutcomeProps {
  of: Happened;
  /** Leave out the first line, which a heading gives. */
  headed?: boolean;
  /** Fold the figures away. */
  brief?: boolean;
  onOverride?: (working: Api<"Working">) => void;
}

/** What an entry does or did: what everybody sees, and then, set apart, what only a faction does. */
export function Outcome({ of: { events, lines, warnings }, headed, brief, onOverride }: OutcomeProps) {
  const audience = (event: Happened["events"][number]) => ("secret_of" in event && event.secret_of) || null;
  const whispers = events.filter(({ type }) => type === "whispered").length;
  const factions = [...new Set(events.map(audience))].filter((faction) => faction !== null);
  const part = (faction: string | null) => {
    const own = events.filter((event) => audience(event) === faction);
    return <Part {...{ brief, onOverride }} events={own} />;
  };
  const showing = (faction: string) =>
    events.some((event) => audience(event) === faction && event.type !== "record_changed");
  return (
    <>
      <Told lines={lines.slice(headed ? 1 : 0, lines.length - whispers)} warnings={warnings} />
      {part(null)}
      {factions.filter(showing).map((faction) => (
        <div key={faction} class="secret-part stack tight">
          <SecretMark of={faction} />
          {part(faction)}
        </div>
      ))}
    </>
  );
}

function Part({ events, brief, onOverride }: Pick<Happened, "events"> & Omit<OutcomeProps, "of">) {
  const figures = events.flatMap((event, index) =>
    event.type === "figured" ? <Working key={index} working={event.working} onOverride={onOverride} /> : [],
  );
  return (
    <>
      <Told lines={events.flatMap((event) => (event.type === "whispered" ? event.text : []))} />
      {events.map(
        (event, index) =>
          event.type === "dice_thrown" && (
            <div key={index} class="cluster">
              <DiceRow
                label={event.label}
                dice={event.faces.map((face) => ({ face }))}
                size={brief ? 24 : 36}
              />
              <span class="muted small">{event.real ? `${event.label}, real dice` : event.label}</span>
            </div>
          ),
      )}
      {events.map(
        (event, index) =>
          event.type === "odds_shown" && (
            <fieldset key={index} class="exact-odds stack tight">
              <legend class="eyebrow">Exact odds: {event.label}</legend>
              {event.chances.map(({ outcome, chance }) => (
                <Meter key={outcome} label={outcome} value={chance} text={percent(chance)} />
              ))}
            </fieldset>
          ),
      )}
      {figures.length > 0 &&
        (brief ? (
          <details>
            <summary>The working</summary>
            {figures}
          </details>
        ) : (
          <div>{figures}</div>
        ))}
    </>
  );
}
