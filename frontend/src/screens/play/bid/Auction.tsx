import { useTable } from "../../../table/useTable";
import { Bidding } from "./Bidding";
import { Payout } from "./Payout";

/** The auction for a side, and then the sharing out of the winning bid. */
export function Auction() {
  const { auction, options } = useTable().state;
  if (!auction || !options.bid) return null;
  return auction.won ? (
    <Payout rules={options.bid} won={auction.won} />
  ) : (
    <Bidding rules={options.bid} auction={auction} />
  );
}
