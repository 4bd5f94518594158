import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer } from "../../api/client";
import type { Api } from "../../api/types";
import { useRequest } from "../../api/useRequest";
import { forgetGame, type MyGame, myGame, myGames, rememberGame } from "../../table/myGames";
import { CAMPAIGN } from "../../table/shapes";
import { Button, Card, confirm, Icon, IconButton, Roundel, Row, Sheet } from "../../ui";
import { JoinCode } from "../join/QrCode";
import { laptopClient } from "./laptop";
import { useScenarios } from "./scenarios";

type Summary = Pick<MyGame, "id" | "name" | "scenario" | "round" | "turn" | "finished">;

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

function GameRow({ game, scenario, when }: { game: Summary; scenario: string; when: number }) {
  const title = game.name || scenario;
  const held = myGame(game.id);
  const campaign = game.scenario === CAMPAIGN;
  const facts = [
    title !== scenario && scenario,
    game.finished ? "Finished" : `${campaign ? "Game turn" : "Round"} ${game.round}`,
    held?.role === "spectator" && "Watching",
    DAY.format(when),
  ];
  return (
    <Row
      art={game.finished || campaign ? <Icon name="flag" size={32} /> : <Roundel power={game.turn} />}
      title={title}
      detail={facts.filter(Boolean).join(" · ")}
      href={held && `/games/${game.id}`}
    />
  );
}

export function PhoneGames() {
  const { nameOf } = useScenarios();
  const [games, setGames] = useState(myGames);
  const forget = async (game: MyGame) => {
    const host = game.role === "host" ? " This phone stops being its host." : "";
    const body = `The game goes on for everybody else. To come back, you need an invite.${host}`;
    if (!(await confirm({ title: "Forget this game?", body, action: "Forget", danger: true }))) return;
    forgetGame(game.id);
    setGames(myGames());
  };
  if (games.length === 0) return null;
  return (
    <Card title="Your games">
      {games.map((game) => (
        <div class="home-game" key={game.id}>
          <GameRow game={game} scenario={nameOf(game.scenario)} when={game.opened} />
          <IconButton
            icon="close"
            label={`Forget ${game.name || nameOf(game.scenario)}`}
            onClick={() => forget(game)}
          />
        </div>
      ))}
    </Card>
  );
}

export function LaptopGames({ games }: { games: Api<"LaptopGame">[] }) {
  const { nameOf } = useScenarios();
  const { route } = useLocation();
  const { run } = useRequest();
  const [invite, setInvite] = useState<Api<"Invite"> | null>(null);
  const at = (id: string) => ({ params: { path: { id } } });
  const reissue = (id: string) =>
    run(async () =>
      setInvite(await answer(laptopClient().POST("/api/v1/laptop/games/{id}/invite/", at(id)))),
    );
  const host = (id: string) =>
    run(async () => {
      if (myGame(id)?.role !== "host") {
        const game = await answer(laptopClient().POST("/api/v1/laptop/games/{id}/host/", at(id)));
        rememberGame(game, game.token);
      }
      route(`/games/${id}`);
    });
  return (
    <Card title="Games on this computer">
      {games.length === 0 && <p class="muted">None yet. Start one here, or on a phone.</p>}
      {games.map((game) => (
        <fieldset class="home-game" key={game.id} aria-label={game.name || nameOf(game.scenario)}>
          <GameRow game={game} scenario={nameOf(game.scenario)} when={Date.parse(game.played)} />
          <div class="cluster">
            <Button icon="qr" onClick={() => reissue(game.id)}>
              New join code
            </Button>
            <Button onClick={() => host(game.id)}>Open as host</Button>
          </div>
        </fieldset>
      ))}
      {invite && (
        <Sheet title="New join code" onClose={() => setInvite(null)}>
          <JoinCode invite={invite} />
          <p class="muted small">The old code no longer works. Phones that have joined stay in the game.</p>
        </Sheet>
      )}
    </Card>
  );
}
