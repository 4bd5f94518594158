import { Die, type DieProps } from "../art/Die";

interface DiceRowProps {
  label?: string;
  dice: readonly Pick<DieProps, "face" | "hit">[];
  size?: number;
}

export function DiceRow({ label = "Dice", dice, size = 36 }: DiceRowProps) {
  return (
    <fieldset class="cluster" aria-label={label}>
      {dice.map((die, index) => (
        <Die key={index} face={die.face} hit={die.hit} size={size} />
      ))}
    </fieldset>
  );
}
