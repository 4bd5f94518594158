import { useState } from "preact/hooks";
import { myGame } from "../../table/myGames";
import { useAnyTable } from "../../table/useAnyTable";
import { Button, Card, Empty, Pending, Row, Sheet } from "../../ui";
import { SignIn } from "./account/SignIn";
import { session } from "./account/session";
import { useAccount } from "./account/useAccount";
import { LeagueProvider } from "./LeagueProvider";
import { GameReport } from "./results/GameReport";

const TITLE = "Report to a league";

/** For a finished game that belongs to no event. */
export function ReportGame() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Card>
        <Row
          icon="share"
          title={TITLE}
          detail="Or confirm the other side's report"
          onClick={() => setOpen(true)}
        />
      </Card>
      {open && session.value && <WhichLeague onClose={close} />}
      {open && !session.value && (
        <SignIn title={TITLE} onClose={close}>
          A league takes results from its members.
        </SignIn>
      )}
    </>
  );
}

function WhichLeague({ onClose }: { onClose: () => void }) {
  const { game, myPowers } = useAnyTable();
  const fetched = useAccount();
  const [chosen, choose] = useState<string>();
  const leagues = fetched.data?.leagues;
  const id = leagues?.length === 1 ? leagues[0]?.league : chosen;
  const frame = { title: TITLE, onClose };
  if (id) {
    const held = { game: game.id, token: myGame(game.id)?.token ?? "" };
    return (
      <LeagueProvider id={id} pending={(league) => <Sheet {...frame} tall awaiting={league} />}>
        <GameReport held={held} seated={myPowers.length > 0} onClose={onClose} />
      </LeagueProvider>
    );
  }
  return (
    <Sheet {...frame} tall>
      {!leagues && <Pending fetched={fetched} />}
      {leagues?.length === 0 && (
        <Empty
          title="You are in no league yet"
          icon="people"
          action={<Button href="/leagues">See the leagues</Button>}
        >
          Open an organiser's invitation, or start your own. This game can be reported later.
        </Empty>
      )}
      {leagues?.[0] && (
        <Card title="Which league?">
          {leagues.map(({ league, name }) => (
            <Row key={league} title={name} onClick={() => choose(league)} />
          ))}
        </Card>
      )}
    </Sheet>
  );
}
