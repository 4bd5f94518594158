import { useState } from "preact/hooks";
import { Button } from "./Button";
import { NumberField } from "./Field";
import { Sheet } from "./Sheet";
import "./CountSheet.css";

export const MOST_COUNTED = 999;
const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);
const ON_THE_PAD = upTo(40);

interface CountSheetProps {
  title: string;
  count: number;
  allows: (count: number) => boolean;
  onChange: (count: number) => void;
  onClose: () => void;
}

/** Sets a count in one tap, from rows of five. A larger one is typed. */
export function CountSheet({ title, count, allows, onChange, onClose }: CountSheetProps) {
  const [typed, setTyped] = useState<number | null>(null);
  const most = Math.max(0, ...upTo(MOST_COUNTED).filter(allows));
  const fits = typed !== null && Number.isInteger(typed) && typed >= 0 && typed <= most;
  const set = (to: number) => {
    onChange(to);
    onClose();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (fits) set(typed);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      {most > ON_THE_PAD.length && (
        <form class="count-typed" onSubmit={submit}>
          <NumberField
            label="Type a number"
            hideLabel
            placeholder="Type a number"
            error={typed === null || fits ? undefined : `A whole number from 0 to ${most}`}
            min={0}
            max={most}
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" disabled={!fits}>
            Set
          </Button>
        </form>
      )}
      <div class="count-pad">
        {[...ON_THE_PAD.slice(0, most), 0].map((number) => (
          <button
            key={number}
            type="button"
            class="tile"
            aria-pressed={number === count}
            onClick={() => set(number)}
          >
            {number || "None"}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
