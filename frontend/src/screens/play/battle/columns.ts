import type { Api } from "../../../api/types";
import { type Role, type Site, sum, typeOf } from "../../shared/battle/sides";
import { isInfantry } from "../../shared/battle/units";
import type { Group } from "./Pieces";

type Placed = Group & { column: number };

const left = (stack: Api<"BattleStack">) => stack.count - stack.hit;

/** The units outside the casualty zone, each with its column. Support, tactics and damage move some. */
export function standing(site: Site, board: Api<"Battle">, role: Role): Placed[] {
  const { stacks } = board[role];
  const attacking = role === "attacker";
  const { rules, [board.stage]: theatre } = site.engagement;
  const { banzai: rounds = 0, marines: named = 0 } = (attacking && theatre?.tactics) || {};
  const banzai = rounds >= Math.max(1, board.round) ? (rules.doctrine.banzai?.hits_on ?? 0) : 0;
  const marine = rules.doctrine.marines?.hits_on ?? 0;
  let marines = named;
  let support = sum(stacks.map((stack) => (typeOf(site, stack)?.supports ?? 0) * left(stack)));
  return stacks
    .flatMap((stack): Placed[] => {
      const type = typeOf(site, stack, board.stage);
      if (!type) return [];
      const printed = attacking ? type.attack : type.defence || gunDefence(type, board.aim);
      const charges = isInfantry(type) && banzai > printed;
      const column = charges ? banzai : printed;
      const weak = (attacking ? type.damaged_attack : type.damaged_defence) ?? column;
      const weakened = Math.min(stack.weakened, stack.damaged);
      const supported = attacking && type.supportable ? Math.min(support, left(stack)) : 0;
      const landed =
        stack.seaborne && isInfantry(type) && column < marine ? Math.min(marines, left(stack)) : 0;
      support -= supported;
      marines -= landed;
      const target = attacking ? "infantry" : board.aim;
      const plain = left(stack) - supported - landed - stack.damaged;
      const note = charges ? "banzai" : type.double_hits ? "hits twice" : undefined;
      return [
        {
          ...stack,
          column,
          count: plain,
          note: type.field_gun ? (target ? `at ${target}` : undefined) : note,
        },
        { ...stack, column, count: stack.damaged - weakened, note: "damaged" },
        { ...stack, column: weak, count: weakened, note: "damaged" },
        { ...stack, column: Math.min(6, column + 1), count: supported, note: "supported" },
        { ...stack, column: marine, count: landed, note: "marines" },
      ];
    })
    .filter(({ count }) => count > 0);
}

function gunDefence(type: Api<"UnitType">, aim: Api<"Battle">["aim"]): number {
  return aim === "infantry" ? type.rockets : type.anti_aircraft;
}
