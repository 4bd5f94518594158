import { useState } from "preact/hooks";
import { Row } from "../../../ui";
import { Status, Teams } from "./Pairing";
import { TableSheet } from "./TableSheet";
import { type Match, useEvent } from "./useEvent";

/** A table's sheet, which stays open when the screen behind it moves on to another round. */
export function useTableSheet() {
  const { rounds } = useEvent().event;
  const [opened, open] = useState<number | null>(null);
  const round = rounds.find(({ matches }) => matches.some(({ id }) => id === opened));
  const match = round?.matches.find(({ id }) => id === opened);
  return {
    open,
    sheet: round && match && <TableSheet round={round} match={match} onClose={() => open(null)} />,
  };
}

/** Rows for a card. A tap opens the table. */
export function Tables({ matches, onOpen }: { matches: Match[]; onOpen: (match: number) => void }) {
  return (
    <>
      {matches.map((match) => (
        <Row
          key={match.id}
          art={<span class="place-number">{match.allies && match.table}</span>}
          title={
            <>
              {match.allies && <span class="visually-hidden">Table {match.table}: </span>}
              <Teams match={match} />
            </>
          }
          value={<Status match={match} />}
          onClick={match.allies ? () => onOpen(match.id) : undefined}
        />
      ))}
    </>
  );
}
