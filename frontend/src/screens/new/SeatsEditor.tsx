import { useState } from "preact/hooks";
import type { Names } from "../../table/names";
import { Button, Card, Chip, Icon, Roundel, Row, Segmented, Sheet, TextField } from "../../ui";
import { Roundels } from "../join/SeatRows";
import { defaultName, give, LONGEST_NAME, leaders, plans, type SeatDraft, split } from "./seating";
import "./forms.css";

interface Props {
  names: Names;
  seats: SeatDraft[];
  onChange: (seats: SeatDraft[]) => void;
  /** Offers the choice of this phone's seat, counted from 1. */
  mine?: { seat: number | null; choose: (seat: number | null) => void };
}

export function SeatsEditor({ names, seats, onChange, mine }: Props) {
  const [editing, setEditing] = useState<number | null>(null);
  const called = plans(seats, names).map(({ name }) => name);
  const holder = (power: string) => seats.findIndex(({ powers }) => powers.includes(power));
  return (
    <>
      <Segmented
        label="Players"
        options={names.edition.splits.map(({ length }) => ({ value: length, label: String(length) }))}
        value={seats.length}
        onChange={(players) => onChange(split(names, players, seats))}
      />
      {seats.map((seat, index) => (
        <div class="seat-line" key={index}>
          <button
            type="button"
            class="seat-powers"
            aria-label={`Powers of seat ${index + 1}: ${seat.powers.map(names.powerName).join(", ") || "none"}`}
            onClick={() => setEditing(index)}
          >
            <Roundels powers={seat.powers} />
            <Icon name="down" size={16} />
          </button>
          <TextField
            label={`Name of seat ${index + 1}`}
            hideLabel
            placeholder={defaultName(seat.powers, index, names)}
            maxLength={LONGEST_NAME}
            value={seat.name}
            onChange={(name) => onChange(seats.with(index, { ...seat, name }))}
          />
          {mine && (
            <Chip
              selected={mine.seat === index + 1}
              onClick={() => mine.choose(mine.seat === index + 1 ? null : index + 1)}
            >
              Me<span class="visually-hidden"> in seat {index + 1}</span>
            </Chip>
          )}
        </div>
      ))}
      {editing !== null && (
        <Sheet
          title={`Powers of ${seats[editing]?.name.trim() || `seat ${editing + 1}`}`}
          onClose={() => setEditing(null)}
          bar={
            <Button variant="primary" onClick={() => setEditing(null)}>
              Done
            </Button>
          }
        >
          <Card>
            {leaders(names).map(({ id }) => (
              <Row
                key={id}
                art={<Roundel power={id} />}
                title={names.board.powers
                  .filter((power) => id === (power.plays_with ?? power.id))
                  .map(({ name }) => name)
                  .join(" and ")}
                detail={holder(id) !== editing && `Now with: ${called[holder(id)] ?? "nobody"}`}
                selected={holder(id) === editing}
                onClick={() => onChange(give(seats, id, holder(id) === editing ? -1 : editing, names))}
              />
            ))}
          </Card>
        </Sheet>
      )}
      {leaders(names).some(({ id }) => holder(id) < 0) && (
        <p class="muted small">
          Without a seat:{" "}
          {leaders(names)
            .filter(({ id }) => holder(id) < 0)
            .map(({ name }) => name)
            .join(", ")}
          . Any phone can still play for any power.
        </p>
      )}
    </>
  );
}
