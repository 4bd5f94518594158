import { useState } from "preact/hooks";
import { Row } from "../../ui";
import { Status, Teams } from "./Pairing";
import { TableSheet } from "./TableSheet";
import type { Match, Round } from "./useEvent";

/** Rows for a card. A tap opens the table. */
export function Tables({ round, matches }: { round: Round; matches: Match[] }) {
  const [opened, setOpened] = useState<number | null>(null);
  const open = matches.find(({ id }) => id === opened);
  return (
    <>
      {open && <TableSheet round={round} match={open} onClose={() => setOpened(null)} />}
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
          onClick={match.allies ? () => setOpened(match.id) : undefined}
        />
      ))}
    </>
  );
}
