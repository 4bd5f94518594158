import type { Api } from "../../api/types";
import { useGameDraft } from "../../table/useGameDraft";
import { Button, Chip, IconButton, Resumed, Sheet, TextField } from "../../ui";
import { Invite } from "../shared/seats/Invite";
import { useCampaign } from "./useCampaign";

const MOST_SEATS = 12;

export type Seat = Required<Api<"SeatPlan">>;

interface SeatingProps {
  powers: { id: string; name: string }[];
  seats: Seat[];
  onChange: (seats: Seat[]) => void;
}

/** A tap on a power moves it to that seat. A seat without a power is a referee's. */
export function Seating({ powers, seats, onChange }: SeatingProps) {
  const give = (power: string, to: number) =>
    seats.map((seat, index) => ({
      ...seat,
      powers: [...seat.powers.filter((other) => other !== power), ...(index === to ? [power] : [])],
    }));
  return (
    <>
      {seats.map((seat, index) => (
        <fieldset key={index} class="form-group stack tight" aria-label={`Seat ${index + 1}`}>
          <div class="seat-name">
            <TextField
              hideLabel
              label={`Name of seat ${index + 1}`}
              maxLength={60}
              value={seat.name}
              onChange={(name) => onChange(seats.with(index, { ...seat, name }))}
            />
            <IconButton
              icon="trash"
              label={`Remove seat ${index + 1}`}
              disabled={seat.powers.length > 0}
              onClick={() => onChange(seats.filter((other) => other !== seat))}
            />
          </div>
          <div class="cluster">
            {powers.map(({ id, name }) => (
              <Chip
                key={id}
                selected={seat.powers.includes(id)}
                icon={seat.powers.includes(id) ? "check" : undefined}
                onClick={() => onChange(give(id, index))}
              >
                {name}
              </Chip>
            ))}
          </div>
          {seat.powers.length === 0 && (
            <p class="muted small">With no power: a referee, who sees no secret.</p>
          )}
        </fieldset>
      ))}
      {seats.length < MOST_SEATS && (
        <Button
          icon="plus"
          onClick={() =>
            onChange([...seats, { name: `Seat ${seats.length + 1}`, powers: [], referee: false }])
          }
        >
          Add a seat
        </Button>
      )}
    </>
  );
}

export const plansOf = (seats: Seat[]): Seat[] =>
  seats.map(({ name, powers }, index) => ({
    name: name.trim() || `Seat ${index + 1}`,
    powers,
    referee: powers.length === 0,
  }));

export function SeatingSheet({ onClose }: { onClose: () => void }) {
  const { api, connection, game, state } = useCampaign();
  const draft = useGameDraft("seating", plansOf(game.seats));
  const [seats, setSeats] = draft.field<Seat[]>("seats", game.seats);
  const save = async () => {
    await api.PUT("/api/v1/games/{id}/seats/", { ...connection.path, body: { seats: plansOf(seats) } });
    draft.forget();
    await connection.refresh();
    onClose();
  };
  const main = { text: "Ask the table", request: save };
  return (
    <Sheet title="Who plays what" onClose={onClose} main={main}>
      <p class="muted small">Secrets go with the powers, so every seated player must agree.</p>
      <Resumed draft={draft} />
      <Seating powers={state.powers} seats={seats} onChange={setSeats} />
    </Sheet>
  );
}

export const CampaignInvite = () => <Invite Editor={SeatingSheet} />;
