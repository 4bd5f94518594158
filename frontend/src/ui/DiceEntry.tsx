import { Die } from "../art/Die";
import { Silhouette } from "../art/Silhouette";
import { IconButton } from "./Button";
import "./DiceEntry.css";

const FACES = [1, 2, 3, 4, 5, 6];

export interface DiceSlot {
  /** The die hits on this number or less. */
  hitsOn?: number;
  /** The id of the unit that rolls it. */
  unit?: string;
}

interface DiceEntryProps {
  label?: string;
  /** How many dice, or a description of each. */
  slots: number | readonly DiceSlot[];
  /** The faces entered so far, in order. */
  faces: readonly number[];
  onChange: (faces: number[]) => void;
}

function Slot({ slot: { hitsOn, unit }, face, next }: { slot: DiceSlot; face?: number; next: boolean }) {
  return (
    <li aria-current={next}>
      {unit && <Silhouette unit={unit} size={22} />}
      {face === undefined ? (
        <span class="dice-blank" />
      ) : (
        <Die face={face} hit={hitsOn === undefined ? undefined : face <= hitsOn} />
      )}
      {hitsOn !== undefined && <span class="muted">≤ {hitsOn}</span>}
    </li>
  );
}

/** Takes the faces of real dice from a keypad, or from the keyboard once a key has the focus. */
export function DiceEntry({ label = "Dice rolled", slots, faces, onChange }: DiceEntryProps) {
  const all = typeof slots === "number" ? Array.from({ length: slots }, (): DiceSlot => ({})) : slots;
  const full = faces.length >= all.length;
  const add = (face: number) => !full && onChange([...faces, face]);
  const erase = () => onChange(faces.slice(0, -1));
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === "Backspace") erase();
    else if (FACES.includes(Number(key))) add(Number(key));
  };
  return (
    <fieldset class="dice-entry stack" aria-label={label} onKeyDown={onKeyDown} data-repeats>
      <ol class="unmarked">
        {all.map((slot, index) => (
          <Slot key={index} slot={slot} face={faces[index]} next={index === faces.length} />
        ))}
      </ol>
      <div class="spread">
        <output class="muted small">
          {faces.length} of {all.length} entered
        </output>
        <IconButton
          icon="backspace"
          label="Delete last die"
          variant="secondary"
          disabled={faces.length === 0}
          onClick={erase}
        />
      </div>
      <div class="dice-keys">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            class="button"
            data-variant="secondary"
            aria-disabled={full}
            onClick={() => add(face)}
          >
            {face}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
