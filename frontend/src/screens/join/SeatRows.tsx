import type { Api } from "../../api/types";
import { Chip, Roundel, Row } from "../../ui";
import "./SeatRows.css";

export function Roundels({ powers }: { powers: string[] }) {
  return (
    <span class="roundels">
      {powers.map((power) => (
        <Roundel key={power} power={power} size={powers.length > 1 ? 26 : 36} />
      ))}
    </span>
  );
}

interface Props {
  seats: Api<"SeatView">[];
  powerName: (power: string) => string;
  mine?: number | null;
  /** Makes each seat a button. */
  onPick?: (seat: number) => void;
}

export function SeatRows({ seats, powerName, mine, onPick }: Props) {
  return seats.map(({ number, name, powers, taken }) => {
    const plays = powers.map(powerName).join(", ") || "No power";
    return (
      <Row
        key={number}
        art={<Roundels powers={powers} />}
        title={name}
        detail={plays !== name && plays}
        value={
          number === mine ? (
            <Chip tone="accent">You</Chip>
          ) : taken ? (
            <Chip tone="good" icon="check">
              Joined
            </Chip>
          ) : (
            <Chip>Free</Chip>
          )
        }
        onClick={onPick && (() => onPick(number))}
      />
    );
  });
}
