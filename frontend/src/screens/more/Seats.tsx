import { useState } from "preact/hooks";
import { answer } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { useTable } from "../../table/useTable";
import { Button, Card, Sheet } from "../../ui";
import { SeatRows } from "../join/SeatRows";
import { SeatsEditor } from "../new/SeatsEditor";
import { defaultName, plans } from "../new/seating";

/** Who plays what and who has joined. A tap moves this phone to a seat, or out of its own. */
export function Seats() {
  const { game, connection, powerName } = useTable();
  const { run } = useRequest();
  const [editing, setEditing] = useState(false);
  const plays = game.role !== "spectator";
  const move = (number: number) =>
    run(async () => {
      const body = { seat: number === game.seat ? null : number };
      await answer(connection.api.PUT("/api/v1/games/{id}/seat/", { ...connection.path, body }));
      await connection.refresh();
    });
  const edit = (
    <Button variant="quiet" label="Edit seats" onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  return (
    <>
      <Card title={plays ? "Seats · tap one to sit there" : "Seats"} aside={plays && edit}>
        <SeatRows
          seats={game.seats}
          powerName={powerName}
          mine={game.seat}
          onPick={plays ? move : undefined}
        />
      </Card>
      {editing && <SeatsSheet onClose={() => setEditing(false)} />}
    </>
  );
}

function SeatsSheet({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { connection, game } = table;
  const { run, busy } = useRequest();
  const [seats, setSeats] = useState(() =>
    game.seats.map(({ name, powers }, index) => ({
      name: name === defaultName(powers, index, table) ? "" : name,
      powers,
    })),
  );
  const save = () =>
    run(async () => {
      const body = { seats: plans(seats, table) };
      await answer(connection.api.PUT("/api/v1/games/{id}/seats/", { ...connection.path, body }));
      await connection.refresh();
      onClose();
    });
  const bar = (
    <Button variant="primary" busy={busy} onClick={save}>
      Save seats
    </Button>
  );
  return (
    <Sheet title="Who plays what" onClose={onClose} bar={bar}>
      <SeatsEditor names={table} seats={seats} onChange={setSeats} />
    </Sheet>
  );
}
