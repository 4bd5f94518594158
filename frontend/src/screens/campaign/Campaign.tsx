import { useEffect, useMemo } from "preact/hooks";
import { Route, Router } from "preact-iso";
import type { Api } from "../../api/types";
import type { Connection } from "../../table/Connection";
import { Refusals } from "../../table/RefusalSheet";
import type { AWorldAtWar } from "../../table/shapes";
import { AnyTableContext } from "../../table/useAnyTable";
import { useConnection } from "../../table/useConnection";
import { Consents } from "../shared/game/Consents";
import { Opening, ShutOut } from "../shared/game/Opening";
import { later } from "../shared/later";
import { NotFound } from "../shared/NotFound";
import { closeForm, OpenForm } from "./FormSheet";
import { forgetOthersForms } from "./formDrafts";
import { Now } from "./Now";
import { SheetList, SheetPage } from "./Sheets";
import { SENDING } from "./sending";
import { CampaignContext, campaignOf } from "./useCampaign";
import { useStockOfCopies } from "./useCopy";
import { WaitingSheet } from "./Waiting";
import "./campaign.css";

const PAGES = ["", "/sheets", "/ledger", "/log", "/more"];

const CampaignInvite = later(() => import("./Seating"), "CampaignInvite");
const CampaignLog = later(() => import("./CampaignLog"), "CampaignLog");
const CampaignMore = later(() => import("./CampaignMore"), "CampaignMore");
const Ledger = later(() => import("./Ledger"), "Ledger");
const Time = later(() => import("./Time"), "Time");

/** Everything under /games/:id, for A World at War. */
export function Campaign(seat: { id: string; token: string }) {
  const connection = useConnection(seat, SENDING, ({ state }) => [
    ...PAGES,
    ...state.sheets.map(({ id }) => `/sheets/${id}`),
  ]);
  const game = connection.game.value;
  if (connection.shutOut.value) return <ShutOut id={seat.id} />;
  return game ? <Open connection={connection} game={game} /> : <Opening online={connection.online.value} />;
}

function Open({ connection, game }: { connection: Connection<AWorldAtWar>; game: Api<"CampaignAnswer"> }) {
  const table = useMemo(() => campaignOf(connection, game), [connection, game]);
  useEffect(
    () => () => {
      closeForm();
      connection.outbox.landed.value = [];
    },
    [connection, table.viewer, game.seat],
  );
  useEffect(() => forgetOthersForms(game.id, table.viewer), [game.id, table.viewer]);
  useStockOfCopies(table);
  return (
    <AnyTableContext.Provider value={table}>
      <CampaignContext.Provider value={table}>
        <Router>
          <Route path="/" component={Now} />
          <Route path="/sheets" component={SheetList} />
          <Route path="/sheets/:sheet" component={SheetPage} />
          <Route path="/ledger" component={Ledger} />
          <Route path="/log" component={CampaignLog} />
          <Route path="/more" component={CampaignMore} />
          <Route path="/invite" component={CampaignInvite} />
          <Route path="/clock" component={Time} />
          <Route default component={NotFound} />
        </Router>
        <OpenForm />
        <Consents />
        <WaitingSheet />
        <Refusals />
      </CampaignContext.Provider>
    </AnyTableContext.Provider>
  );
}
