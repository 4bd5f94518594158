import { useState } from "preact/hooks";
import { useTable } from "../../../table/useTable";
import { Card, Row, Sheet } from "../../../ui";
import type { Change, Entered, PastEntry, Turn } from "./past";
import { TurnList } from "./TurnList";

const WRONG = {
  capture: "It was another territory",
  purchase: "It was other units",
  adjust: "It was another sum",
};

interface EntrySheetProps {
  entry: PastEntry;
  turns: Turn[];
  onEdit: (type: Entered["type"]) => void;
  onChange: (change: Change) => void;
  onClose: () => void;
}

/** Remove an entry, change it, or move it to another turn. */
export function EntrySheet({
  entry: { entry, text, action },
  turns,
  onEdit,
  onChange,
  onClose,
}: EntrySheetProps) {
  const { allied } = useTable();
  const [moving, setMoving] = useState(false);
  const own = turns.find(({ entries }) => entries.some((other) => other.entry === entry));
  const offered = (turn: Turn) => {
    if (action.type === "purchase" && turn.power !== own?.power) return false;
    return turn !== own && (action.type !== "capture" || allied(turn.power, own?.power ?? null));
  };
  const move = ({ id, power }: Turn) => {
    const byAnAlly = action.type === "capture" && power !== own?.power;
    onChange({ entry, turn: id, enter: byAnAlly ? { type: "capture", territory: action.territory } : null });
  };
  const { type } = action;
  return moving ? (
    <Sheet key="when" title="In which turn?" onClose={() => setMoving(false)}>
      <TurnList turns={turns} offered={offered} onPick={move} />
    </Sheet>
  ) : (
    <Sheet key="what" title={text} onClose={onClose}>
      <Card>
        {type !== "adjust_territory" && (
          <Row title="Change it" detail={WRONG[type]} icon="edit" onClick={() => onEdit(type)} />
        )}
        {turns.some(offered) && (
          <Row title="Move it" detail="It was in another turn" icon="clock" onClick={() => setMoving(true)} />
        )}
        <Row title="Remove it" detail="It never happened" icon="trash" onClick={() => onChange({ entry })} />
      </Card>
    </Sheet>
  );
}
