import { useFromGame } from "../../../table/useFromGame";
import { useTable } from "../../../table/useTable";

/** The seats that each bidder of the open auction stands for, and the bidder that this phone's seat is. */
export function useLineUp() {
  const { game } = useTable();
  const { data } = useFromGame("/api/v1/games/{id}/bidders/", [game.version, JSON.stringify(game.seats)]);
  const lineUp = data?.bidders ?? [];
  const seatsOf = (name: string) =>
    game.seats.filter(({ number }) =>
      lineUp.some(({ bidder, seats }) => bidder === name && seats.includes(number)),
    );
  return { seatsOf, own: lineUp.find(({ seats }) => seats.some((number) => number === game.seat))?.bidder };
}
