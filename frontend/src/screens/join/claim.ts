import type { Api } from "../../api/types";
import { confirm } from "../../ui";

/** At a strict table a seat is claimed once, so a slip of the thumb must not do it. */
export function confirmClaim({ name, taken, referee }: Api<"SeatView">): Promise<boolean> {
  if (taken) {
    const body =
      "Another phone has it. If that one is dead or lost, the table can move the seat to this one.";
    return confirm({ title: `Ask for the seat of ${name}?`, body, action: "Ask the table" });
  }
  const body = referee
    ? "A referee can enter anything, and consent for either side. Everyone already seated must agree."
    : "With strict seats, this phone then keeps it, and only this phone plays its powers.";
  return confirm({ title: `Take the seat of ${name}?`, body, action: "Take the seat" });
}
