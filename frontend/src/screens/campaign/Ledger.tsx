import { useLocation } from "preact-iso";
import type { Api } from "../../api/types";
import { emblem } from "../../table/emblem";
import { signed } from "../../table/names";
import { Button, byName, Card, Empty, Row, Select } from "../../ui";
import { cited, minus } from "../shared/campaignWords";
import { Paged } from "../shared/game/Paged";
import { saveLedger } from "../shared/game/useExport";
import { runs } from "../shared/runs";
import { Frame } from "./Frame";
import { useCampaign } from "./useCampaign";

export function Ledger() {
  const { connection, state, href } = useCampaign();
  const { query, route } = useLocation();
  const power = state.powers.find(({ id }) => id === query.power)?.id;
  const load = (before?: number) => connection.courier.ledgerPage(before, power);
  const save = () => saveLedger(connection, "referee-a-world-at-war-ledger.csv");
  const options = [{ value: "", label: "All powers" }, ...byName(state.powers)];
  return (
    <Frame tab="ledger">
      <div class="columns">
        <Select
          hideLabel
          label="Power"
          options={options}
          value={power ?? ""}
          onChange={(id) => route(href(id ? `/ledger?power=${id}` : "/ledger"), true)}
        />
        <Button variant="quiet" icon="download" request={save}>
          Save as CSV
        </Button>
      </div>
      <Paged key={power} load={load}>
        {(lines) => <Lines lines={lines} />}
      </Paged>
    </Frame>
  );
}

function Lines({ lines }: { lines: Api<"BrpLine">[] }) {
  const { powerName } = useCampaign();
  if (lines.length === 0) return <Empty icon="coins" title="Nothing is entered yet" />;
  return (
    <>
      {runs(lines, ({ when }) => when).map(({ title, items }) => (
        <Card key={title} title={title}>
          {items.map(({ power, text, rule, brps, balance }, index) => (
            <Row
              key={index}
              roundel={emblem(power)}
              title={text}
              detail={[`${powerName(power)} has ${minus(balance)}`, rule && cited(rule)]
                .filter(Boolean)
                .join(" · ")}
              value={signed(brps)}
            />
          ))}
        </Card>
      ))}
    </>
  );
}
