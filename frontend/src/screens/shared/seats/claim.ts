import { confirm } from "../../../ui";
import type { Seat } from "../setup/SeatRows";

/** At a strict table a seat is claimed once, so a slip of the thumb must not do it. */
export function confirmClaim({ name, taken, referee }: Seat): Promise<boolean> {
  if (taken) {
    const body =
      "Another phone has it. That phone must agree, or a teammate or referee whom its player trusts. With the seat's recovery code you need ask nobody.";
    return confirm({ title: `Ask for the seat of ${name}?`, body, action: "Ask for it" });
  }
  const body = referee
    ? "A referee can enter anything, and consent for either side. Everyone already seated must agree."
    : "With strict seats, this phone then keeps it, and only this phone plays its powers.";
  return confirm({ title: `Take the seat of ${name}?`, body, action: "Take the seat" });
}
