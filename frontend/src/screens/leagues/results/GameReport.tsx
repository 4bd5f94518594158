import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { capitalized, dotted } from "../../../table/names";
import { Button, Card, Icon, Notice, Row, Sheet } from "../../../ui";
import { type Picked, PlayerPicker } from "../PlayerPicker";
import { ClaimSearch } from "../players/WhoAreYou";
import { useLeague, useLeagueDraft } from "../useLeague";
import { powerName, SIDES } from "../words";
import { Answers, hasAnswers } from "./Answers";
import { Facts, Verdict } from "./Facts";
import { useReporting } from "./useReporting";

type Guess = Api<"SeatGuess">;

interface Props {
  held: Api<"HeldGame">;
  /** Whether this phone played. */
  seated: boolean;
  onClose: () => void;
}

/** A side's only known player is offered for its nameless seats too: one phone often plays several. */
function filledIn(seats: Guess[]): Guess[] {
  return seats.map((seat) => {
    const [first, ...others] = seats.filter(({ side, name }) => side === seat.side && name);
    const alone = first && others.every(({ name }) => name === first.name);
    return !seat.name && alone ? { ...seat, player: first.player, name: first.name } : seat;
  });
}

/** What reporting a finished game would record, or the result that it has already. */
export function GameReport({ held, seated, onClose }: Props) {
  const { league, client, path, href, reload } = useLeague();
  const kept = useLeagueDraft(`players.${held.game}`);
  const [chosen, setChosen] = kept.field<Record<number, Picked>>("chosen", {});
  const fetched = useFetched(
    () => client.POST("/api/v1/leagues/{league}/games/draft/", { params: { path }, body: held }),
    [league],
  );
  const frame = { title: league.rules.name, onClose, tall: true };
  const draft = fetched.data;
  const seats = filledIn(draft?.seats.map((guess) => ({ ...guess, ...chosen[guess.seat] })) ?? []);
  const { report, offer } = useReporting({
    send: (query) => {
      const body = { ...held, seats: seats.map(({ seat, player, name }) => ({ seat, player, name })) };
      return client.POST("/api/v1/leagues/{league}/games/", { params: { path, query }, body });
    },
    onReported: () => {
      kept.forget();
      reload();
    },
    onSame: kept.forget,
  });
  if (seated && !league.me?.player) {
    return (
      <Sheet {...frame} title="Who are you?">
        {league.me?.claims ? (
          <Notice>An organiser has yet to approve your claim. Report the game then.</Notice>
        ) : (
          <ClaimSearch />
        )}
      </Sheet>
    );
  }
  if (!draft) {
    return <Sheet {...frame} awaiting={fetched} />;
  }
  if (draft.result) {
    return (
      <Sheet {...frame} bar={hasAnswers(draft.result) && <Answers result={draft.result} />}>
        <Verdict result={draft.result} />
        <Facts game={draft.result.game} />
        <Button href={href(`/results/${draft.result.id}`)}>See it in the league</Button>
      </Sheet>
    );
  }
  const main = { text: "Report", disabled: seats.some(({ name }) => !name), request: report };
  return (
    <Sheet {...frame} main={main}>
      {draft.imported && (
        <Notice tone="warning">This game was imported, so it counts only once a referee upholds it.</Notice>
      )}
      <Seats seats={seats} onPick={(seat, picked) => setChosen({ ...chosen, [seat]: picked })} />
      <Facts game={draft.game} />
      {offer}
    </Sheet>
  );
}

function Seats({ seats, onPick }: { seats: Guess[]; onPick: (seat: number, picked: Picked) => void }) {
  const [picking, pick] = useState<Guess>();
  const row = (seat: Guess) => (
    <Row
      key={seat.seat}
      title={seat.name ?? `Say who played ${seat.label}`}
      detail={dotted(
        capitalized(seat.side),
        seat.powers.map(powerName).join(", "),
        seat.name && !seat.player && "New to this league",
      )}
      value={<Icon name={seat.name ? "edit" : "plus"} size={18} />}
      onClick={() => pick(seat)}
    />
  );
  return (
    <>
      <Card>{SIDES.flatMap((side) => seats.filter((seat) => seat.side === side)).map(row)}</Card>
      {picking && (
        <PlayerPicker
          title={`Who played ${picking.powers.map(powerName).join(", ")}?`}
          onPick={(picked) => onPick(picking.seat, picked)}
          onClose={() => pick(undefined)}
        />
      )}
    </>
  );
}
