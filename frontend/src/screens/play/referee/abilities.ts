import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";

/** What a unit can do beyond its four values, under its edition's rules. */
export function abilities(unit: Api<"UnitType">, edition: Api<"EditionView">): string[] {
  const { combat, factories, movement } = edition;
  return [
    unit.supportable && "Attacks at +1 with artillery",
    unit.supports > 0 && `Gives ${unit.supports} attacking infantry +1`,
    unit.blitzes && "Blitzes through an empty hostile territory",
    unit.anti_aircraft > 0 &&
      `Fires once at each plane that attacks${edition.aa_fires_on_overflight ? " or flies over" : ""}, and hits on ${unit.anti_aircraft > 1 ? `${unit.anti_aircraft} or less` : 1}`,
    unit.anti_aircraft > 0 && "Moves only in the noncombat move",
    unit.factory &&
      (factories.originals_unlimited
        ? `An original one places any number of units; a new or captured one its territory's value, at least ${factories.least_output}`
        : "Places as many units as its territory's value, less damage"),
    unit.lands_on_carrier && "Lands on carriers",
    unit.attack_dice > 1 &&
      `Attacks and raids with ${unit.attack_dice} dice${unit.best_die ? ", of which the better counts" : ""}`,
    unit.raids &&
      (factories.raids === "cash" ? "Raids factories, for their owner's cash" : "Raids factories"),
    unit.submarine && `Strikes first${combat.defending_submarines_strike_first ? "" : " when it attacks"}`,
    unit.submarine &&
      (combat.submarine_escape === "submerge"
        ? "May submerge instead of firing"
        : "May withdraw after a battle round"),
    unit.submarine && movement.submarines_slip_through && "Slips past enemy ships",
    unit.submarine && "Never hits planes",
    unit.anti_submarine &&
      "Stops submarines, cancels their first strike and submerging, and lets planes hit them",
    unit.transport &&
      (combat.transport_carries_extra_infantry
        ? "Carries one land unit and one infantry"
        : "Carries two infantry or one other land unit"),
    unit.transport && combat.transports_last && "Is lost last",
    unit.deck > 0 && `Carries ${counted(unit.deck, "fighter")}`,
    unit.hits > 1 && `Takes ${unit.hits} hits to sink`,
    unit.bombards && "Bombards before a landing",
  ].filter((line) => typeof line === "string");
}
