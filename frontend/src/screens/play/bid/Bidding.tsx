import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { capitalized, sentences } from "../../../table/names";
import { useEntry, useTable } from "../../../table/useTable";
import { Button, Card, Notice, NumberField, Row, Stat } from "../../../ui";
import { stakes } from "../../shared/setup/bidWords";
import { GameScreen } from "../frame/GameScreen";
import { useLineUp } from "./useLineUp";

const HIGHEST_BID = 999;

export function Bidding({ rules, auction }: { rules: Api<"BidRules">; auction: Api<"AuctionState"> }) {
  const { canAct, state, strict, game } = useTable();
  const { seatsOf, own } = useLineUp();
  const { enter, busy } = useEntry();
  const [chosen, setChosen] = useState<string | null>(null);
  const [amount, setAmount] = useState<number | null>(null);
  const sealed = rules.auction === "sealed";
  const standing = sealed ? undefined : auction.bids.at(-1);
  const bidders = rules.bidders ?? [];
  const lastBid = (bidder: string) => auction.bids.findLast((bid) => bid.bidder === bidder);
  const toBid = bidders.filter((bidder) =>
    sealed ? !lastBid(bidder) : bidder !== standing?.bidder && !auction.passed.includes(bidder),
  );
  // An amount typed for one bidder must not go to another when a second phone gets in first.
  const usual = strict && own ? own : toBid.length === 1 ? toBid[0] : undefined;
  const bidder = toBid.find((name) => name === (chosen ?? usual));
  const most = (standing?.amount ?? HIGHEST_BID + 1) - 1;
  const fits = amount !== null && Number.isInteger(amount) && amount >= 0 && amount <= most;

  const bid = async (offered: number | null) => {
    if (!bidder || !(await enter({ type: "bid", bidder, amount: offered }))) return;
    setChosen(null);
    setAmount(null);
  };
  const type = (typed: number | null) => {
    setChosen(bidder ?? null);
    setAmount(typed);
  };
  const status = (name: string) => {
    if (auction.passed.includes(name)) return "Passed";
    if (!lastBid(name)) return "Has not bid";
    return sealed ? "Bid sealed" : `Bid ${lastBid(name)?.amount}`;
  };
  const players = (name: string) => {
    const seats = seatsOf(name).map((seat) => (seat.number === game.seat ? `${seat.name} (you)` : seat.name));
    return (
      seats.length > 0 &&
      seats.join() !== name &&
      `${seats.length > 1 ? "Seats" : "Seat"}: ${seats.join(", ")}`
    );
  };
  const waits = strict && own && !bidder;
  const bids = canAct && !waits;
  const bar = bids && standing && (
    <Button disabled={!bidder} busy={busy} onClick={() => bid(null)}>
      Pass
    </Button>
  );
  const text = sealed ? "Seal the bid" : "Place the bid";
  const main = bids && { text, disabled: !bidder || !fits, busy, onClick: () => bid(amount) };
  return (
    <GameScreen tab="turn" bar={bar} main={main}>
      <Card>
        <h2>
          {sealed ? "Sealed" : "Open"} auction for the {capitalized(rules.side)}
        </h2>
        <p class="muted">
          {stakes(rules)} {sealed && "Bids show once all are in; of equal bids, the earlier wins."} The winner
          is seated on that side.
        </p>
        {standing ? (
          <Stat label="Bid to beat" value={standing.amount ?? 0} unit="IPCs" large />
        ) : (
          rules.paid_as === "economic-victory" && (
            <Stat label="Without a bid" value={state.options.economic_victory ?? 0} unit="IPCs" />
          )
        )}
      </Card>
      <Card title={canAct ? "Who is bidding?" : "Bidders"}>
        {bidders.map((name) => (
          <Row
            key={name}
            title={name}
            detail={[status(name), players(name)].filter(Boolean).join(" · ")}
            {...(canAct &&
              toBid.includes(name) && { selected: name === bidder, onClick: () => setChosen(name) })}
          />
        ))}
      </Card>
      {canAct && waits && <Notice>{sentences(`Waiting for ${toBid.join(" and ")}`)}</Notice>}
      {canAct && bidder && most >= 0 && (
        <NumberField
          label={`Bid of ${bidder}`}
          hint={standing ? `At most ${most}, or pass.` : undefined}
          error={amount === null || fits ? undefined : `Bid a whole number from 0 to ${most}.`}
          min={0}
          max={most}
          value={amount}
          onChange={type}
        />
      )}
    </GameScreen>
  );
}
