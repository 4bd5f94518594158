import { useCampaign } from "./useCampaign";

/** Where this phone stands in a turn that ends when all its seated players are ready. */
export function useReadiness() {
  const { game, state } = useCampaign();
  const players = game.seats.flatMap((seat) => {
    const powers = state.playing.filter((power) => seat.powers.includes(power));
    const ready = powers.every((power) => state.ready.includes(power));
    return seat.taken && powers.length > 0 ? { ...seat, ready, mine: seat.number === game.seat } : [];
  });
  const own = players.find(({ mine }) => mine);
  const awaited = players.filter(({ mine, ready }) => !mine && !ready).map(({ name }) => name);
  const referee = game.seats.some((seat) => seat.number === game.seat && seat.referee);
  return {
    players,
    /** The names of the other seats that are not ready. */
    awaited,
    /** This phone is ready, and the turn waits for others. */
    waits: !!own?.ready && awaited.length > 0,
    /** This phone moves the turn on unasked. */
    leads: own !== undefined || awaited.length === 0 || referee,
    /** Its word would end the turn. */
    isLast: awaited.length === 0 || !own,
  };
}
