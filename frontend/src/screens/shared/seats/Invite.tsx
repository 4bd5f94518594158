import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { useRequest } from "../../../api/useRequest";
import { keep, recall } from "../../../storage";
import { useAnyTable } from "../../../table/useAnyTable";
import { useFromGame } from "../../../table/useFromGame";
import { Button, Card, confirm, Empty, Notice, Pending, Row, Screen, Sheet } from "../../../ui";
import { JoinCode, QrCode } from "../QrCode";
import { Seats, type SeatsProps } from "./Seats";

export function Invite(seats: SeatsProps) {
  const { game, href } = useAnyTable();
  const begun = game.undo !== null || game.ending !== null;
  const main = {
    text: begun || game.role === "spectator" ? "Back to the game" : "Start playing",
    href: href(),
  };
  return (
    <Screen title="Invite the table" subtitle={game.name} back={href("/more")} main={main}>
      {game.role === "spectator" ? (
        <Empty icon="eye" title="Only a player can invite" />
      ) : (
        <Invitation {...seats} />
      )}
    </Screen>
  );
}

function Invitation(seats: SeatsProps) {
  const { game, connection } = useAnyTable();
  const { api, path } = connection;
  const { run } = useRequest();
  const [watching, setWatching] = useState(false);
  // A new code made on another phone arrives as a fresh copy of the game.
  const fetched = useFromGame("/api/v1/games/{id}/invite/", [game]);
  const invite = fetched.data;
  if (!invite) return <Pending fetched={fetched} />;

  const reissue = () =>
    run(async () => {
      const body = "The old code stops working. Phones that have joined stay in the game.";
      if (!invite.expired && !(await confirm({ title: "Change the code?", body, action: "Change" }))) return;
      await api.POST("/api/v1/games/{id}/invite/", path);
      fetched.retry();
    });
  return (
    <>
      {invite.expired ? (
        <Notice tone="warning" action={<Button onClick={reissue}>New code</Button>}>
          The join code has expired, because nobody played for a while.
        </Notice>
      ) : (
        <JoinCode invite={invite} />
      )}
      <Seats {...seats} />
      <Card>
        <Row
          icon="eye"
          title="Spectator link"
          detail="To watch, with no entries"
          onClick={() => setWatching(true)}
        />
        {game.role === "host" && !invite.expired && (
          <Row icon="qr" title="New code" detail="Stops the old one" onClick={reissue} />
        )}
      </Card>
      {watching && (
        <SpectatorSheet origin={new URL(invite.link.url).origin} onClose={() => setWatching(false)} />
      )}
    </>
  );
}

/** Each link costs the game a token, so the phone keeps its link for as long as the service's address holds. */
function SpectatorSheet({ origin, onClose }: { origin: string; onClose: () => void }) {
  const { api, path, id } = useAnyTable().connection;
  const fetched = useFetched(async () => {
    const kept = recall<Api<"Link"> | null>(`spectators.${id}`, null);
    if (kept && new URL(kept.url).origin === origin) return kept;
    const { link } = await api.POST("/api/v1/games/{id}/spectators/", path);
    keep(`spectators.${id}`, link);
    return link;
  }, [id, origin]);
  return (
    <Sheet title="Spectator link" onClose={onClose}>
      {fetched.data ? <QrCode link={fetched.data} label="QR code to watch" /> : <Pending fetched={fetched} />}
      <p class="muted small">Anybody with this link can follow the game live, but cannot change it.</p>
    </Sheet>
  );
}
