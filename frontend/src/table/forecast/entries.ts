import type { Action, Api, Force } from "../../api/types";
import { merged, sum, total, without } from "../forces";
import { type Position, raidValues } from "./Position";

/** Does to a position what the service is expected to do with an entry made within a turn. */
export function enter(position: Position, action: Action): void {
  switch (action.type) {
    case "research":
      research(position, action);
      break;
    case "breakthrough":
      breakthrough(position, action);
      break;
    case "purchase":
      purchase(position, action);
      break;
    case "capture":
      capture(position, action.power ?? position.state.turn, position.land(action.territory));
      break;
    case "raid":
      position.turn.raided.push(action.territory);
      strike(position, action.territory, action.damage ?? bombs(position, action.rolls ?? []));
      break;
    case "rocket":
      position.turn.rockets_fired.push({
        launched_from: action.launched_from ?? null,
        target: action.territory,
      });
      strike(position, action.territory, action.roll ?? 0);
      break;
    case "aa_fire":
      beginCombat(position);
      break;
    case "mobilize":
      mobilize(position, action);
      break;
    case "adjust":
      position.power(action.power).ipcs += action.ipcs;
      break;
    case "adjust_territory": {
      const here = position.at(action.territory);
      here.controller = action.controller ?? here.controller;
      here.factory = action.factory ?? here.factory;
      here.damage = action.damage ?? (here.factory ? here.damage : 0);
      break;
    }
  }
}

export function worth({ acting }: Position, units: Force): number {
  return sum(Object.entries(units).map(([unit, count]) => count * (acting.prices[unit] ?? 0)));
}

function beginCombat({ state, turn }: Position): void {
  turn.may_research = false;
  if (state.phase !== "mobilize") state.phase = "combat";
}

function research({ names, turn, acting }: Position, { buy = 0, rolls, sixes }: Api<"Research">): void {
  const rules = names.edition.research;
  if (!rules) return;
  const rolled = sixes ?? rolls?.filter((face) => face === 6).length ?? 0;
  const left = names.technologies.size - acting.technologies.length - turn.breakthroughs;
  acting.ipcs -= buy * rules.cost;
  acting.research_tokens = rules.tokens && !rolled ? acting.research_tokens + buy : 0;
  turn.breakthroughs += Math.min(rolled, left, rules.tokens ? 1 : rolled);
  turn.researched = true;
  turn.may_research = false;
}

function breakthrough({ names, turn, acting }: Position, { chart, roll }: Api<"Breakthrough">): void {
  const technology =
    names.edition.research?.charts[(chart ?? turn.open_charts[0] ?? 0) - 1]?.[(roll ?? 0) - 1];
  if (!technology) return;
  acting.technologies.push(technology.id);
  turn.breakthroughs = Math.max(0, turn.breakthroughs - 1);
  for (const [unit, { cost }] of Object.entries(technology.units)) {
    acting.prices[unit] = Math.max(1, (acting.prices[unit] ?? 0) + cost);
  }
}

function purchase(position: Position, { units = {}, repairs = {} }: Api<"Purchase">): void {
  const { turn, acting } = position;
  acting.ipcs -= worth(position, units);
  acting.unplaced = merged(acting.unplaced, units);
  turn.purchased = merged(turn.purchased ?? {}, units);
  turn.may_research &&= acting.research_tokens > 0;
  for (const [territory, points] of Object.entries(repairs)) {
    acting.ipcs -= Math.ceil(points / turn.points_repaired_per_ipc);
    position.at(territory).damage -= points;
  }
}

function capture(position: Position, power: string, land: Api<"Territory">): void {
  const { names, turn } = position;
  const { original_owner: owner, capital_of: ruler } = land;
  const handOver = (territory: string, to: string) => {
    position.at(territory).controller = to;
    if (!turn.captured.includes(territory)) turn.captured.push(territory);
  };
  const taker = position.power(power);
  if (position.at(land.id).controller === null) taker.ipcs -= names.edition.neutral_fee ?? 0;
  const liberates =
    owner !== null &&
    names.allied(power, owner) &&
    !(position.capitalLost(owner) && ruler !== owner && taker.has_treasury);
  handOver(land.id, liberates ? owner : power);
  beginCombat(position);
  if (ruler === null) return;
  if (names.allied(power, ruler)) {
    for (const { id, original_owner } of names.board.territories) {
      const { controller } = position.at(id);
      if (original_owner === ruler && controller !== ruler && names.allied(ruler, controller))
        handOver(id, ruler);
    }
  } else {
    const plunder = Math.max(0, position.power(ruler).ipcs);
    position.power(ruler).ipcs -= plunder;
    taker.ipcs += plunder;
    position.plunder += plunder;
  }
}

function bombs({ names, state }: Position, faces: number[]): number {
  const { bomberDice, bestDie } = raidValues(names, state, state.turn);
  if (!bestDie) return sum(faces);
  return sum(faces.map((_, at) => (at % bomberDice ? 0 : Math.max(...faces.slice(at, at + bomberDice)))));
}

function strike(position: Position, territory: string, rolled: number): void {
  const here = position.at(territory);
  beginCombat(position);
  if (position.names.edition.factories.raids === "damage") {
    here.damage = Math.min(here.damage + rolled, 2 * position.land(territory).ipc);
  } else if (here.controller) {
    const victim = position.power(here.controller);
    victim.ipcs -= Math.min(rolled, Math.max(0, victim.ipcs));
  }
}

function mobilize(position: Position, { placements, power }: Api<"Mobilize">): void {
  const { names, turn, state } = position;
  const placer = position.power(power ?? state.turn);
  const all = merged(...Object.values(placements));
  let byHand = total(all) === 0;
  placer.unplaced = without(placer.unplaced, all);
  for (const [territory, force] of Object.entries(placements)) {
    for (const [unit, count] of Object.entries(merged(force))) {
      if (names.units.get(unit)?.factory) {
        position.at(territory).factory = true;
        position.built.push(territory);
      } else {
        turn.placed[territory] = merged(turn.placed[territory] ?? {}, { [unit]: count });
        byHand = true;
      }
    }
  }
  position.placedByHand ||= byHand && placer === position.acting;
  turn.may_research &&= !byHand;
  state.phase = "mobilize";
}
