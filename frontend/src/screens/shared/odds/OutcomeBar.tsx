import { NOISE, type Outcome, percent } from "./chances";
import "./OutcomeBar.css";

/** The outcomes side by side: the attacker's solid, the defender's hatched, the rest pale. */
export function OutcomeBar({ outcomes }: { outcomes: Outcome[] }) {
  const possible = outcomes.filter(({ chance }) => chance >= NOISE);
  const words = possible.map(({ label, chance }) => `${label} ${percent(chance)}`).join(", ");
  return (
    <div class="outcome-bar" role="img" aria-label={words}>
      {possible.map(({ id, chance }) => (
        <span key={id} data-outcome={id} style={{ flexGrow: 1000 * chance }} />
      ))}
    </div>
  );
}
