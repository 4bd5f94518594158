import type { Api } from "../../api/types";
import { sum } from "../forces";
import type { Names } from "../names";

/** What a power's AA guns and bombers roll, with its technologies. */
export function raidValues(names: Names, state: Api<"GameState">, power: string) {
  const technologies = state.powers[power]?.technologies ?? [];
  const bonus = (unit: string, value: "attack_dice" | "anti_aircraft") =>
    sum(technologies.map((id) => names.technologies.get(id)?.units[unit]?.[value] ?? 0));
  const { units } = names.edition;
  const bomber = units.find(({ raids }) => raids);
  const extra = bomber ? bonus(bomber.id, "attack_dice") : 0;
  const bestOfTwo = extra > 0 && !!state.options.heavy_bombers_best_of_two;
  return {
    aaHitsOn: Math.max(...units.map(({ id, anti_aircraft }) => anti_aircraft + bonus(id, "anti_aircraft"))),
    bomberDice: bestOfTwo ? 2 : (bomber?.attack_dice ?? 1) + extra,
    bestDie: bestOfTwo || !!bomber?.best_die,
  };
}

/** A copy of the game's state that unsent entries change. The service's own verdict always replaces it. */
export class Position {
  readonly state;
  /** What the state does not show of the present turn. */
  plunder;
  built;
  placedByHand: boolean;
  /** By power: what it draws from territories that the board does not list. */
  readonly unlistedIncome: Record<string, number> = {};

  constructor(
    readonly names: Names,
    state: Api<"GameState">,
  ) {
    this.state = structuredClone(state);
    for (const [id, { production }] of Object.entries(state.powers))
      this.unlistedIncome[id] = production - this.listedIncome(id);
    const { spendable, factories, captured, placed } = state.this_turn;
    this.plunder = Math.max(0, this.acting.ipcs) - spendable;
    const producing = factories.map(({ territory }) => territory);
    this.built = this.heldBy(state.turn)
      .map(({ id }) => id)
      .filter((id) => this.at(id).factory && !producing.includes(id) && !captured.includes(id));
    this.placedByHand = Object.keys(placed).some((id) => this.at(id).controller === state.turn);
  }

  get turn() {
    return this.state.this_turn;
  }

  get acting() {
    return this.power(this.state.turn);
  }

  get technologies() {
    return this.acting.technologies.flatMap((id) => this.names.technologies.get(id) ?? []);
  }

  power(id: string): Api<"PowerView"> {
    return known(this.state.powers[id], id);
  }

  at(id: string): Api<"TerritoryState"> {
    return known(this.state.territories[id], id);
  }

  land(id: string): Api<"Territory"> {
    return known(this.names.territories.get(id), id);
  }

  heldBy(power: string): Api<"Territory">[] {
    return this.names.board.territories.filter(({ id }) => this.at(id).controller === power);
  }

  listedIncome(power: string): number {
    return sum(this.heldBy(power).map(({ ipc }) => ipc));
  }

  hostile(power: string, territory: string): boolean {
    const { controller } = this.at(territory);
    return controller !== null && !this.names.allied(power, controller);
  }

  capitalLost(power: string): boolean {
    const capital = this.names.powers.get(power)?.capital;
    return !!capital && this.hostile(power, capital);
  }

  coast(land: Api<"Territory">): string[] {
    return land.adjacent.filter((id) => this.names.seaZones.has(id));
  }

  /** The spaces within `limit` of `start`, nearest first. */
  within(start: string, limit: number): string[] {
    const { territories, seaZones } = this.names;
    const found = new Set([start]);
    for (let step = 0; step < limit; step++) {
      for (const id of [...found]) {
        for (const next of (territories.get(id) ?? seaZones.get(id))?.adjacent ?? []) found.add(next);
      }
    }
    return [...found];
  }
}

function known<T>(value: T | undefined, id: string): T {
  if (value === undefined) throw new Error(`This game has no ${id}.`);
  return value;
}
