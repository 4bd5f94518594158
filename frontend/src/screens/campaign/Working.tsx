import type { Api } from "../../api/types";
import { Button, Icon } from "../../ui";
import { minus } from "../shared/campaignWords";

interface WorkingProps {
  working: Api<"Working">;
  open?: boolean;
  onOverride?: (working: Api<"Working">) => void;
}

/** A computed figure. A tap shows its terms and its rule. */
export function Working({ working, open, onOverride }: WorkingProps) {
  const { label, value, rule, terms, computed, reason } = working;
  return (
    <details class="working" open={open}>
      <summary class="beside">
        <Icon name="down" size={16} />
        <span>
          {label} <span class="muted small">{rule}</span>
        </span>
        {computed !== null && <s class="muted">{minus(computed)}</s>} <b>{minus(value)}</b>
      </summary>
      {terms.map((term, index) => (
        <p key={index} class="spread small">
          <span>
            {term.label} <span class="muted">{term.rule}</span>
          </span>
          {term.value !== null && <b>{minus(term.value)}</b>}
        </p>
      ))}
      {reason && <p class="small">Overridden: {reason}</p>}
      {onOverride && (
        <Button variant="quiet" icon="edit" label={`Override ${label}`} onClick={() => onOverride(working)}>
          Override
        </Button>
      )}
    </details>
  );
}
