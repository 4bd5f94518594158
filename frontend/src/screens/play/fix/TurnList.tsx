import { useState } from "preact/hooks";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Button, Card, Row } from "../../../ui";
import type { Turn } from "./past";

const ROUNDS_SHOWN = 3;

interface TurnListProps {
  /** Every turn, newest first. */
  turns: Turn[];
  offered?: (turn: Turn) => boolean;
  onPick: (turn: Turn) => void;
}

/** Turns to choose from, by round. */
export function TurnList({ turns, offered = () => true, onPick }: TurnListProps) {
  const { powerName, placeName } = useTable();
  const [all, setAll] = useState(false);
  const choices = turns.filter(offered);
  const rounds = [...new Set(choices.map(({ round }) => round))];
  const detail = (turn: Turn) => {
    const back = turns.indexOf(turn);
    const taken = turn.entries.flatMap(({ action }) => (action.type === "capture" ? action.territory : []));
    const when = back ? `${counted(back, "turn")} ago` : "This turn";
    return taken.length ? `${when} · took ${taken.map(placeName).join(", ")}` : when;
  };
  return (
    <>
      {rounds.slice(0, all ? undefined : ROUNDS_SHOWN).map((round) => (
        <Card key={round} title={`Round ${round}`}>
          {choices
            .filter((turn) => turn.round === round)
            .map((turn) => (
              <Row
                key={turn.id}
                title={powerName(turn.power)}
                detail={detail(turn)}
                roundel={turn.power}
                onClick={() => onPick(turn)}
              />
            ))}
        </Card>
      ))}
      {!all && rounds.length > ROUNDS_SHOWN && <Button onClick={() => setAll(true)}>Show earlier</Button>}
    </>
  );
}
