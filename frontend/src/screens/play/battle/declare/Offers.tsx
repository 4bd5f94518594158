import type { Force } from "../../../../api/types";
import { unbroken } from "../../../../table/describe";
import { merged, without } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { ForceLine, Icon } from "../../../../ui";
import type { Draft, DraftProps } from "./draft";
import { type Offer, stacksNear } from "./seen";

interface OfferProps {
  offer: Offer;
  /** Where the pieces were seen, if that is not plain. */
  place?: string;
  taken?: boolean;
  onClick: () => void;
}

/** "As set up: 3 infantry". */
export function OfferButton({ offer, place, taken, onClick }: OfferProps) {
  return (
    <button type="button" class="seen tile" aria-pressed={taken} onClick={onClick}>
      <Icon name={taken ? "check" : "eye"} size={20} />
      <span>
        {offer.lines.map(({ label, words }, at) => (
          <div key={label}>
            <b>{place && at === 0 ? `${place}, ${label.toLowerCase()}` : label}:</b> {unbroken(words)}
          </div>
        ))}
      </span>
    </button>
  );
}

interface StacksProps extends DraftProps {
  atSea: boolean;
  /** The attackers so far, and the draft's changes that make them another force. */
  force: Force;
  becomes: (force: Force) => Partial<Draft>;
}

/** A tap sends one of the attacker's stacks into the battle, and another takes it out again. */
export function Stacks({ draft, change, atSea, force, becomes }: StacksProps) {
  const table = useTable();
  const { sent = [] } = draft;
  const stacks = draft.onBoard ? [] : stacksNear(table, draft, atSea);
  if (stacks.length === 0) return null;
  const toggle = (space: string, units: Force) =>
    change(
      sent.includes(space)
        ? { ...becomes(without(force, units)), sent: sent.filter((other) => other !== space) }
        : { ...becomes(merged(force, units)), sent: [...sent, space] },
    );
  return (
    <fieldset class="stacks" aria-label={atSea ? "Own fleets nearby" : "Own units nearby"}>
      {stacks.map(({ space, label, units }) => (
        <button
          key={space}
          type="button"
          class="seen tile"
          aria-pressed={sent.includes(space)}
          onClick={() => toggle(space, units)}
        >
          <span>
            <b>From {table.placeName(space)}</b>
            <span class="muted">, {label.toLowerCase()}</span>
          </span>
          <ForceLine counts={units} units={table.edition.units} size={20} />
        </button>
      ))}
    </fieldset>
  );
}
