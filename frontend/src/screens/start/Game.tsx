import { useEffect, useMemo } from "preact/hooks";
import { ErrorBoundary, useLocation } from "preact-iso";
import { stockUp } from "../../offline";
import { Connection } from "../../table/Connection";
import { forgetGame, myGame } from "../../table/myGames";
import { counted, lookUp } from "../../table/names";
import { Refusals } from "../../table/RefusalSheet";
import { type AnyGame, CAMPAIGN } from "../../table/shapes";
import { unsentStore } from "../../table/unsent";
import { TableContext, tableOf } from "../../table/useTable";
import { Button, Empty, Loading, Notice, Screen } from "../../ui";
import { BattleCall } from "../play/battle/BattleCall";
import { FillingBlanks } from "../play/frame/Blanks";
import { GameRoutes } from "../play/routes";
import { Consents } from "../shared/game/Consents";
import { UnsentSheet } from "../shared/game/UnsentSheet";
import { later } from "../shared/later";
import { useLeaveWarning } from "./useLeaveWarning";

const Campaign = later(() => import("../campaign/Campaign").then((module) => module.Campaign));

/** The addresses that are to open without the wifi. */
function pagesOf(game: AnyGame | null): string[] {
  if (!game || !("sheets" in game.state)) return ["", "/score", "/log", "/more"];
  return ["", "/sheets", "/ledger", "/log", "/more", ...game.state.sheets.map(({ id }) => `/sheets/${id}`)];
}

/** Everything under /games/:id. */
export function Game({ id }: { id: string }) {
  const token = myGame(id)?.token;
  return token ? <OpenGame key={token} id={id} token={token} /> : <ShutOut id={id} />;
}

function OpenGame({ id, token }: { id: string; token: string }) {
  const connection = useMemo(() => new Connection(id, token), [id, token]);
  useEffect(() => () => connection.close(), [connection]);
  const game = connection.game.value;
  const reference = connection.reference.value;
  const names = useMemo(() => reference && lookUp(reference), [reference]);
  const online = connection.online.value;
  const unsent = JSON.stringify(connection.outbox.waiting.value);
  const table = useMemo(
    () => game && names && tableOf(connection, game, names),
    [connection, game, names, unsent],
  );
  useEffect(
    () => (online ? stockUp(pagesOf(game).map((page) => `/games/${id}${page}`)) : undefined),
    [id, online, game?.scenario],
  );
  useLeaveWarning(connection);
  if (connection.fault.value) throw connection.fault.value;
  if (connection.shutOut.value) return <ShutOut id={id} />;
  if (game?.scenario === CAMPAIGN) {
    return (
      <ErrorBoundary>
        <Campaign connection={connection} game={game} />
      </ErrorBoundary>
    );
  }
  if (!table) {
    return (
      <Screen title="Referee" back="/">
        {online ? <Loading /> : <Notice tone="warning">Out of reach. Trying again…</Notice>}
      </Screen>
    );
  }
  return (
    <TableContext.Provider value={table}>
      <FillingBlanks>
        <GameRoutes />
      </FillingBlanks>
      <BattleCall />
      <Consents />
      <UnsentSheet />
      <Refusals />
    </TableContext.Provider>
  );
}

function ShutOut({ id }: { id: string }) {
  const { route } = useLocation();
  const unsent = unsentStore(id).all().length;
  const leave = () => {
    if (!unsent) forgetGame(id);
    route("/", true);
  };
  return (
    <Screen
      title="Referee"
      back="/"
      bar={
        <>
          <Button href="/recover">Get a seat back</Button>
          <Button variant="primary" onClick={leave}>
            Go to the start
          </Button>
        </>
      }
    >
      <Empty title="This phone has no seat here" icon="warning">
        The game may have been deleted. If not, use your seat's recovery code, or ask a player for the join
        code.
      </Empty>
      {unsent > 0 && (
        <Notice tone="warning" title={`${counted(unsent, "entry", "entries")} not sent`}>
          This phone keeps what it entered, and sends it when it joins this game again.
        </Notice>
      )}
    </Screen>
  );
}
