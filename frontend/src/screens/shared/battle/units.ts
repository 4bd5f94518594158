import type { Api } from "../../../api/types";

type Unit = Api<"UnitType">;

/** Whether it stands on the battle board and can be a casualty. */
export const fights = (unit: Unit) => unit.field_gun || !(unit.factory || unit.anti_aircraft);

export const attacks = (unit: Unit) => fights(unit) && !unit.stationary;

export const isInfantry = (unit: Unit) =>
  unit.domain === "land" && fights(unit) && !(unit.blitzes || unit.supports || unit.field_gun);

export const staysDamaged = (unit: Unit) => unit.damaged_defence !== null;

/** Which units go first when no order of loss is given. */
export const lostFirst = ({ combat }: Api<"Edition">) =>
  combat.doctrine.order_of_loss.length ? "weakest" : "cheapest";
