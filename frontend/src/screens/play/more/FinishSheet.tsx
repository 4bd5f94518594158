import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { useEntry, useTable } from "../../../table/useTable";
import { Card, Row, Segmented, Sheet } from "../../../ui";

type Way = Api<"Ending">["by"];

const NOBODY = "";

/** Freezes the game, saying how it ended and who won. */
export function FinishSheet({ onClose }: { onClose: () => void }) {
  const { state, canAct } = useTable();
  const { enter, busy } = useEntry();
  const [chosenWay, setWay] = useState<Way | null>(null);
  const [chosenSide, setSide] = useState<string | null>(null);
  const verdict = state.winner;
  const by = chosenWay ?? (verdict ? (verdict.side ? "victory" : "draw") : null);
  const asksWinner = by === "concession" || by === "time";
  const ready = by === "draw" || (asksWinner ? chosenSide !== null : by !== null && Boolean(verdict?.side));

  const way = (value: Way, title: string, detail: string, disabled = false) => {
    const choose = () => {
      setWay(value);
      setSide(null);
    };
    return <Row {...{ title, detail, disabled }} selected={by === value} onClick={choose} />;
  };
  const sides = Object.keys(state.sides).map((side) => ({ value: side, label: capitalized(side) }));
  const finish = async () => {
    const winner = by === "victory" ? verdict?.side : (asksWinner && chosenSide) || null;
    if (by && (await enter({ type: "finish", by, winner }))) onClose();
  };
  return (
    <Sheet
      title="Finish the game"
      open={canAct}
      onClose={onClose}
      main={{ text: "Finish", icon: "flag", disabled: !ready, busy, onClick: finish }}
    >
      <Card>
        {way("victory", "Victory", verdict?.side ? verdict.text : "No side has won yet", !verdict?.side)}
        {way("concession", "Concession", "One side gives up")}
        {way("time", "Time", "The table has to stop")}
        {way("draw", "Draw", "Nobody wins")}
      </Card>
      {by === "time" && <p>{state.lead.text}.</p>}
      {asksWinner && (
        <Segmented
          label="Who wins"
          options={by === "time" ? [...sides, { value: NOBODY, label: "Nobody" }] : sides}
          value={chosenSide}
          onChange={setSide}
        />
      )}
      <p class="muted small">This stops all entries and reveals the dice's seed. You can reopen the game.</p>
    </Sheet>
  );
}
