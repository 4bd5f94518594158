import { useEffect, useState } from "preact/hooks";
import { useAnyTable } from "../../../table/useAnyTable";
import { Button, Card, IconButton, Notice, Row } from "../../../ui";
import { useKept } from "../../../useKept";
import { CodeSheet } from "./CodeSheet";
import { hasCode, isKept, markKept } from "./ownCode";
import "./seats.css";

/** Stays until a strict table's player has kept the code. At an open table, playing on puts it away too. */
export function useCodeOffer() {
  const { game, strict, connection } = useAnyTable();
  const due = (strict ? game.seat !== null : hasCode(game)) && !game.ending && !isKept(game.id);
  const playsOn = !strict && connection.ownVersion >= 0;
  useEffect(() => {
    if (due && playsOn) markKept(game.id, true);
  }, [due, playsOn]);
  return due && !playsOn ? { dismiss: () => markKept(game.id, true) } : undefined;
}

export function KeepCode() {
  const { strict } = useAnyTable();
  const [open, setOpen] = useState(false);
  const offer = useCodeOffer();
  return (
    <>
      {offer && (
        <div class="keep-code beside">
          <Card>
            <Row
              icon="key"
              title="Keep your recovery code"
              detail="It gets your place back"
              onClick={() => setOpen(true)}
            />
          </Card>
          {!strict && <IconButton icon="close" label="Not now" onClick={offer.dismiss} />}
        </div>
      )}
      {open && <CodeSheet onClose={() => setOpen(false)} />}
    </>
  );
}

const HOW = {
  "": "",
  consent: "It was asked for, and agreed to.",
  "recovery-code": "Its recovery code was used.",
  operator: "The operator, who runs this Referee, gave it.",
};

/** Every phone is told that another seat has moved, however long it has slept, until its player has read it. */
export function SeatsMoved() {
  const { game, strict } = useAnyTable();
  const [read, setRead] = useKept<number[]>(`seats-moved.${game.id}`, []);
  const moved = game.seats.filter(
    ({ number, moved_in, moved_by }) =>
      moved_in && !read.includes(moved_in) && number !== game.seat && (strict || moved_by === "operator"),
  );
  return moved.map(({ number, name: player, moved_in, moved_by }) => (
    <Notice
      key={number}
      tone="warning"
      title={`${player} is on a new phone`}
      action={<Button onClick={() => setRead([...read, moved_in])}>Got it</Button>}
    >
      {HOW[moved_by]}
    </Notice>
  ));
}
