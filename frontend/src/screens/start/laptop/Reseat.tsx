import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { useRequest } from "../../../api/useRequest";
import { Button, Card, Notice, Pending, Row, Sheet } from "../../../ui";
import { QrCode } from "../../shared/QrCode";
import { useInterval } from "../../shared/useInterval";
import { laptopClient } from "./laptop";

const ASKED_EVERY_MS = 2000;

/** Gives one seat of a game to a new phone. */
export function Reseat({ id, onClose }: { id: string; onClose: () => void }) {
  const { run, busy } = useRequest();
  const [made, setMade] = useState<Api<"Reseating"> & { seat: Api<"SeatView"> }>();
  const fetched = useFetched(
    () => laptopClient().GET("/api/v1/laptop/games/{id}/seats/", { params: { path: { id } } }),
    [id],
  );
  const choose = (seat: Api<"SeatView">) =>
    run(async () => {
      const params = { path: { id, seat: seat.number } };
      const request = laptopClient().POST("/api/v1/laptop/games/{id}/seats/{seat}/reseat/", { params });
      setMade({ ...(await request), seat });
    });
  useInterval(() => fetched.loading || fetched.retry(), ASKED_EVERY_MS);
  const now = fetched.data?.results.find(({ number }) => number === made?.seat.number);
  if (made && now?.moved_by === "operator" && now.moved_in !== made.seat.moved_in) {
    const bar = <Button onClick={() => setMade(undefined)}>Reseat another</Button>;
    const main = { text: "Done", onClick: onClose };
    return (
      <Sheet key="code" title={`The seat of ${now.name}`} onClose={onClose} bar={bar} main={main}>
        <Notice tone="success">The new phone has the seat.</Notice>
      </Sheet>
    );
  }
  if (made) {
    return (
      <Sheet key="code" title={`The seat of ${made.seat.name}`} onClose={() => setMade(undefined)}>
        <QrCode link={made.link} label="QR code to take the seat">
          <p class="muted small">Scan it with that player's phone, or open</p>
        </QrCode>
        <p class="muted small">
          Or tap “Get a seat back” there, and type:
          <br />
          <b>{made.code}</b>
        </p>
        <p class="muted small">
          It works once, within a day, and gives the seat's secrets too. The old phone then loses the seat,
          and every player is told.
        </p>
      </Sheet>
    );
  }
  return (
    <Sheet title="Whose phone is lost?" onClose={onClose}>
      {!fetched.data && <Pending fetched={fetched} />}
      {fetched.data?.results.length === 0 && (
        <p class="muted">This game has no seats. A join code lets any phone back in.</p>
      )}
      {Boolean(fetched.data?.results.length) && (
        <Card>
          {fetched.data?.results.map((seat) => (
            <Row
              key={seat.number}
              icon="people"
              title={seat.name}
              detail={seat.taken ? "Held by a phone" : "Free"}
              disabled={busy}
              onClick={() => choose(seat)}
            />
          ))}
        </Card>
      )}
    </Sheet>
  );
}
