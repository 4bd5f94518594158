import type { Api } from "../../api/types";
import { capitalized, counted, dotted } from "../../table/names";
import { Card, Empty, Pending } from "../../ui";
import { LeaguePage } from "./LeagueScreen";
import { useFromLeague } from "./useLeague";
import { gameName } from "./words";

const percent = (share: number) => `${Math.round(100 * share)}%`;

export function Balance() {
  const fetched = useFromLeague("/api/v1/leagues/{league}/balance/");
  const scenarios = fetched.data?.results;
  return (
    <LeaguePage title="Balance" back="/more">
      {!scenarios && <Pending fetched={fetched} />}
      {scenarios?.length === 0 && (
        <Empty title="No games to weigh yet" icon="chart">
          Confirmed results show here how often each side wins.
        </Empty>
      )}
      {scenarios?.map((one) => (
        <Scenario key={`${one.edition} ${one.scenario}`} balance={one} />
      ))}
      {scenarios?.[0] && (
        <p class="muted small">
          The dot is the Axis's share of wins, a draw counting half. The line is its 95% interval: while that
          crosses the dashed middle, the games do not show that a side is favoured. Forfeits are left out.
        </p>
      )}
    </LeaguePage>
  );
}

function Scenario({ balance: { edition, scenario, share, by_bid } }: { balance: Api<"ScenarioBalance"> }) {
  const favoured = share.low > 0.5 ? "Axis" : share.high < 0.5 ? "Allies" : null;
  const bids = by_bid.some(({ bid }) => bid) ? by_bid : [];
  return (
    <Card title={gameName(edition, scenario)}>
      <h3>{favoured ? `The ${favoured} are favoured` : "No side is clearly favoured"}</h3>
      <Share label="All games" share={share} />
      {bids.map(({ bid, bid_side, share }) => {
        const label = bid ? `Bid of ${bid}${bid_side ? ` to the ${capitalized(bid_side)}` : ""}` : "No bid";
        return <Share key={label} label={label} share={share} />;
      })}
    </Card>
  );
}

function Share({ label, share }: { label: string; share: Api<"AxisShare"> }) {
  const { rate, low, high, axis, allies, draws } = share;
  const interval = `${percent(low)} to ${percent(high)}`;
  return (
    <div class="stack tight">
      <div class="spread">
        <span>{label}</span>
        <b>Axis {percent(rate)}</b>
      </div>
      <div
        class="league-interval"
        role="img"
        aria-label={`${label}: the Axis win ${percent(rate)}, likely ${interval}`}
      >
        <span class="league-interval-even" />
        <span class="league-interval-range" style={{ left: percent(low), width: percent(high - low) }} />
        <span class="league-interval-rate" style={{ left: percent(rate) }} />
      </div>
      <div class="spread muted small">
        <span>{dotted(`Axis ${axis}`, `Allies ${allies}`, draws && counted(draws, "draw"))}</span>
        <span>{interval}</span>
      </div>
    </div>
  );
}
