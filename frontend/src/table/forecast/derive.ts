import type { Api, Force } from "../../api/types";
import { merged, sum, total } from "../forces";
import { derivedBuyer } from "./buyers";
import type { Position } from "./Position";

const LIKELY = 12;

/** Works out again all that follows from markers, money and technologies. */
export function derive(position: Position): void {
  const { state, turn, acting, names } = position;
  for (const [id, power] of Object.entries(state.powers)) {
    const lands = position.heldBy(id);
    power.production = power.has_treasury
      ? position.listedIncome(id) + (position.unlistedIncome[id] ?? 0)
      : 0;
    power.victory_cities = lands.filter(({ victory_city }) => victory_city).length;
    power.capital_lost = position.capitalLost(id);
    for (const objective of power.objectives) judge(position, objective);
  }
  for (const [side, standing] of Object.entries(state.sides)) {
    const powers = names.board.powers
      .filter((power) => power.side === side)
      .map(({ id }) => position.power(id));
    standing.production = sum(powers.map(({ production }) => production));
    standing.victory_cities = sum(powers.map(({ victory_cities }) => victory_cities));
  }
  const charts = (state.options.research && names.edition.research?.charts) || [];
  turn.open_charts = charts.flatMap((chart, index) =>
    chart.some(({ id }) => !acting.technologies.includes(id)) ? [index + 1] : [],
  );
  turn.may_spend &&= !acting.capital_lost;
  turn.may_research &&= turn.may_spend && turn.open_charts.length > 0;
  turn.spendable = Math.max(0, acting.ipcs - position.plunder);
  turn.points_repaired_per_ipc = position.technologies.some((tech) => tech.halves_repairs) ? 2 : 1;
  turn.income_dice = acting.capital_lost ? 0 : sum(position.technologies.map((tech) => tech.income_dice));
  turn.questions = acting.capital_lost
    ? []
    : acting.objectives.filter(({ met }) => met === null).map(question);
  if (state.phase === "research" || state.phase === "purchase") {
    const researching = turn.breakthroughs > 0 || turn.may_research;
    state.phase = turn.purchased || !turn.may_spend ? "combat" : researching ? "research" : "purchase";
  }
  deriveFactories(position);
  deriveTargets(position);
  state.briefing.buyers = [derivedBuyer(names, state, acting)];
}

function judge(position: Position, standing: Api<"ObjectiveStanding">): void {
  const { board, allied } = position.names;
  const objective = board.national_objectives.find(({ id }) => id === standing.id);
  if (!objective) return;
  const { power, held_by, territories } = objective;
  standing.held = territories
    .map((id) => position.at(id).controller)
    .filter((holder) => (held_by === "power" ? holder === power : allied(holder, power))).length;
  standing.met = standing.held >= standing.needed && (standing.question ? null : true);
}

function question({ id, question, opposite }: Api<"ObjectiveStanding">): Api<"Question"> {
  return { id, text: question ?? "", field: "conditions", kind: "yes-no", choices: [], opposite };
}

function deriveFactories(position: Position): void {
  const { state, turn } = position;
  const rules = position.names.edition.factories;
  const lands = position
    .heldBy(state.turn)
    .filter(({ id }) => !turn.captured.includes(id))
    .sort((one, other) => other.ipc - one.ipc);
  const bonus = sum(position.technologies.map((tech) => tech.factory_output));
  turn.factory_sites = lands
    .filter(({ id, ipc }) => ipc >= rules.least_value && !position.at(id).factory)
    .map(({ id }) => id);
  turn.factories = lands
    .filter(({ id }) => position.at(id).factory && !position.built.includes(id))
    .map((land) => {
      const { damage } = position.at(land.id);
      const unlimited = rules.originals_unlimited && land.factory && land.original_owner === state.turn;
      const raised = !state.options.errata || land.ipc >= rules.bonus_least_value ? bonus : 0;
      const output = unlimited ? null : Math.max(0, Math.max(land.ipc, rules.least_output) + raised - damage);
      const room = output === null ? null : Math.max(0, output - total(turn.placed[land.id] ?? {}));
      return { territory: land.id, output, room, coastal: position.coast(land).length > 0, damage };
    });
  const heldBack = position.placedByHand && rules.unplaced !== "refunded";
  turn.placed_at_end_of_turn = heldBack || position.acting.capital_lost ? {} : filled(position);
}

/** As many waiting units as the factories take, dearest first. Ships go first, because they need the ports. */
function filled({ names, turn, acting: { unplaced, prices } }: Position): Record<string, Force> {
  const sites = turn.factories.map((factory) => ({ ...factory, room: factory.room ?? Infinity }));
  const ports = sites.filter(({ coastal }) => coastal);
  let left = sum(sites.map(({ room }) => room));
  let leftInPorts = sum(ports.map(({ room }) => room));
  const chosen = Object.keys(unplaced)
    .filter((unit) => !names.units.get(unit)?.factory)
    .sort((one, other) => (prices[other] ?? 0) - (prices[one] ?? 0))
    .map((unit) => {
      const ship = names.units.get(unit)?.domain === "sea";
      const count = Math.min(unplaced[unit] ?? 0, left, ship ? leftInPorts : left);
      left -= count;
      if (ship) leftInPorts -= count;
      return { unit, ship, count };
    });
  const placements: Record<string, Force> = {};
  for (let { unit, ship, count } of chosen.sort((one, other) => Number(other.ship) - Number(one.ship))) {
    const oneEach = names.edition.factories.one_aa_gun && names.units.get(unit)?.anti_aircraft;
    for (const site of ship ? ports : sites) {
      const limit = oneEach ? 1 - (turn.placed[site.territory]?.[unit] ?? 0) : Infinity;
      const here = Math.min(count, site.room, limit);
      if (here <= 0) continue;
      placements[site.territory] = merged(placements[site.territory] ?? {}, { [unit]: here });
      count -= here;
      site.room -= here;
    }
  }
  return placements;
}

function deriveTargets(position: Position): void {
  const { state, turn, names } = position;
  for (const power of turn.acting) {
    const bounds = names.powers.get(power)?.may_enter;
    const held = position.heldBy(power);
    const borders = held.flatMap(({ adjacent }) => adjacent);
    const shores = held.flatMap((land) => position.coast(land)).flatMap((zone) => position.within(zone, 1));
    // The service ranks targets better, so its list comes first.
    turn.likely_targets[power] = [...new Set([...(turn.likely_targets[power] ?? []), ...borders, ...shores])]
      .filter(
        (id) => names.territories.has(id) && position.hostile(power, id) && (bounds?.includes(id) ?? true),
      )
      .slice(0, LIKELY);
  }
  const range = Math.max(0, ...position.technologies.map((tech) => tech.rocket_range));
  const friendly = (id: string) =>
    names.allied(state.turn, state.territories[id]?.controller ?? null) && !turn.captured.includes(id);
  turn.rocket_sites = Object.fromEntries(
    names.board.territories
      .filter(({ id }) => range > 0 && position.at(id).factory && position.hostile(state.turn, id))
      .map(({ id }) => [id, position.within(id, range).filter(friendly)] as const)
      .filter(([, sites]) => sites.length > 0),
  );
}
