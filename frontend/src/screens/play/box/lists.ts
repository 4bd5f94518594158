import { spelled } from "../../../table/describe";
import { only, total } from "../../../table/forces";
import { counted, inIpcs, treasuriesOf } from "../../../table/names";
import { sightingsOf } from "../../../table/seen";
import type { Table } from "../../../table/useTable";
import { byPlace, type Line, linesOf, momentInWords, type Tally } from "./tallies";

/** What to put in one space. */
export interface ListedSpace {
  place: string;
  name: string;
  lines: Line[];
}

/** All that Referee knows of how to set the board up. */
export interface BoardList {
  /** Ticks last as long as this stays the same. */
  id: string;
  title: string;
  spaces: ListedSpace[];
  /** The names of the spaces that a census left out. */
  uncounted: string[];
  /** What the list lacks, or why it should not be trusted. */
  caveat?: { title: string; text: string; grave?: boolean };
}

interface Holding {
  controller?: string | null;
  factory?: boolean | null;
  damage?: number;
}

/** A factory, and a marker where the holder is not the printed owner. */
function fixtures({ territories }: Table, space: string, { controller, factory, damage }: Holding): Line[] {
  const power = controller ?? undefined;
  const marked = controller && controller !== territories.get(space)?.original_owner;
  return [
    ...(factory ? [{ power, text: damage ? `Factory, with ${damage} damage` : "Factory" }] : []),
    ...(marked ? [{ power, text: "Control marker" }] : []),
  ];
}

/** How the game began: the box's set-up and the bid's units, or as much as a starting position gives. */
export function asItBegan(table: Table): BoardList {
  const { board, state, units, territories, turnOrder } = table;
  const { position } = state.options;
  const underWay =
    (position?.round ?? 1) > 1 ||
    (position?.turn && !turnOrder[0]?.includes(position.turn)) ||
    Object.keys(position?.territories ?? {}).length > 0;
  const all = [...board.territories, ...board.sea_zones];
  const spaces = all.map(({ id, name, units: forces }) => {
    const pieces = Object.entries(underWay ? {} : forces).map(([power, force]) => [
      power,
      only(force, (unit) => !units.get(unit)?.factory),
    ]);
    const bids = (state.auction?.placed ?? [])
      .filter(({ space }) => space === id)
      .map((bid) => ({ power: bid.power, text: `From the bid: ${spelled(table, bid.units)}` }));
    const [land, given] = [territories.get(id), position?.territories?.[id]];
    const held = {
      controller: given?.controller ?? land?.controller,
      factory: given?.factory ?? land?.factory,
      damage: given?.damage,
    };
    const printed = linesOf(table, { space: id, units: Object.fromEntries(pieces) });
    return { place: id, name, lines: [...printed, ...bids, ...fixtures(table, id, held)] };
  });
  const known = "Here are the markers, factories and money that it knows.";
  const caveat = underWay
    ? {
        title: "This game began from a position",
        text: `Referee was not told where the units stood. ${known}`,
      }
    : !all.some((space) => Object.keys(space.units).length)
      ? {
          title: "Referee has no set-up for this board",
          text: `Take the units from your own charts. ${known}`,
        }
      : state.phase === "bid" && state.options.bid?.paid_as === "units"
        ? { title: "The bid is not settled", text: "Its units join this list once they are placed." }
        : undefined;
  return { id: "start", title: "The set-up", spaces, uncounted: [], caveat };
}

/** The latest census, with the markers and factories as they stand. */
export function asItStands(table: Table): BoardList {
  const { board, state, seaZones } = table;
  const { now, taken, counts } = state.census;
  const current = taken?.mark === now.mark;
  const places = byPlace(
    counts.filter(({ at, superseded }) => at.mark === taken?.mark && !(superseded && current)),
  );
  const found = (rivals: Tally[] = []): Line[] => {
    if (rivals.length < 2) return rivals.flatMap((tally) => linesOf(table, tally));
    const each = rivals.flatMap((tally, index) => {
      const lines = linesOf(table, tally);
      return (lines.length ? lines : [{ text: "empty" }]).map((line) => ({
        ...line,
        text: `${index === 0 ? "Either" : "Or"} ${line.text}`,
      }));
    });
    return [{ text: "The counts disagree" }, ...each];
  };
  const spaces = [...board.territories, ...board.sea_zones].map(({ id, name }) => ({
    place: id,
    name,
    lines: [...found(places.get(id)), ...fixtures(table, id, state.territories[id] ?? {})],
  }));
  for (const [place, rivals] of places) {
    const listed = state.territories[place] || seaZones.has(place);
    if (!listed) spaces.push({ place, name: rivals[0]?.name ?? place, lines: found(rivals) });
  }
  const likely = (place: string) => state.territories[place]?.controller || sightingsOf(table, place).length;
  const uncounted = spaces.filter(({ place }) => places.size > 0 && !places.has(place) && likely(place));
  const rest = "The markers, factories and money are as they stand now.";
  const caveat = !taken
    ? { title: "No census has been taken", text: `Referee cannot say where the units stand. ${rest}` }
    : current
      ? undefined
      : {
          title: "This census is out of date",
          text: `It was taken in ${momentInWords(table, taken)}, and play has gone on since. ${rest}`,
          grave: true,
        };
  return {
    id: taken?.mark ?? "uncounted",
    title: "The census",
    spaces,
    uncounted: uncounted.map(({ name }) => name),
    caveat,
  };
}

/** What each power holds off the board. */
export function inHand(table: Table): ListedSpace[] {
  const { state, powerName, technologies } = table;
  const treasuries = treasuriesOf(state);
  return Object.entries(state.powers).map(([power, held]) => {
    const money = treasuries
      .filter((treasury) => treasury.power === power)
      .map(({ id, ipcs }) => (id === power ? inIpcs(ipcs) : `${powerName(id)}: ${inIpcs(ipcs)}`));
    const texts = [
      ...money,
      total(held.unplaced) > 0 && `Not yet placed: ${spelled(table, held.unplaced)}`,
      held.research_tokens > 0 && counted(held.research_tokens, "research token"),
      held.technologies.map((id) => technologies.get(id)?.name ?? id).join(", "),
    ];
    const lines = texts.flatMap((text) => (text ? { power, text } : []));
    return { place: `hand ${power}`, name: powerName(power), lines };
  });
}

/** The spaces that hold anything of these powers, with only their lines and those about the whole space. */
export function ofPowers(spaces: ListedSpace[], powers?: string[]): ListedSpace[] {
  const own = ({ power }: Line) => !powers || (power !== undefined && powers.includes(power));
  return spaces
    .filter(({ lines }) => lines.some(own) || (lines.length > 0 && lines.every(({ power }) => !power)))
    .map((space) => ({ ...space, lines: space.lines.filter((line) => own(line) || !line.power) }));
}
