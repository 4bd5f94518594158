import { useEffect, useMemo } from "preact/hooks";
import { Route, Router } from "preact-iso";
import type { Api } from "../../api/types";
import type { Connection } from "../../table/Connection";
import { Refusals } from "../../table/RefusalSheet";
import { TableContext } from "../../table/useTable";
import { Consents } from "../shared/game/Consents";
import { NotFound } from "../shared/NotFound";
import { Invite } from "../shared/seats/Invite";
import { CampaignLog } from "./CampaignLog";
import { CampaignMore } from "./CampaignMore";
import { closeForm, OpenForm } from "./FormSheet";
import { forgetOthersForms } from "./formDrafts";
import { Ledger } from "./Ledger";
import { Now } from "./Now";
import { SeatingSheet } from "./Seating";
import { SheetList, SheetPage } from "./Sheets";
import { Time } from "./Time";
import { campaignOf } from "./useCampaign";
import { useStockOfCopies } from "./useCopy";
import { WaitingSheet } from "./Waiting";
import "./campaign.css";

const CampaignInvite = () => <Invite Editor={SeatingSheet} />;

/** Everything under /games/:id, for A World at War. */
export function Campaign({ connection, game }: { connection: Connection; game: Api<"GameAnswer"> }) {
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
    <TableContext.Provider value={table}>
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
    </TableContext.Provider>
  );
}
