import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Button, byName, Card, Fold, Folds, Notice, Row, Screen, Segmented, Select } from "../../../ui";
import { useKept } from "../../../useKept";
import { Notes } from "../../shared/clock/Notes";
import { Lines } from "./Lines";
import { type BoardList, inHand, type ListedSpace, ofPowers } from "./lists";
import { byRegion } from "./regions";
import { myShare, sharesOf } from "./shares";
import { useBoardList, useShown } from "./useBoardList";
import { markSetUp } from "./useBoxOffer";

const LISTS = [
  { value: "now", label: "As it stands" },
  { value: "start", label: "As it began" },
];

/** What to put on the board, by region, with a tick for each space. */
export function Checklist() {
  const table = useTable();
  const { state, href, powerName, powers, canAct } = table;
  const { list, which, choose, hasChoice } = useBoardList();
  const mine = myShare(sharesOf(table));
  const [whose, show] = useShown("whose", mine ? "mine" : "all");
  const shown = whose === "mine" ? mine?.powers : powers.has(whose) ? [whose] : undefined;
  const groups = [
    ...byRegion(table, ofPowers(list.spaces, shown)),
    { title: "In hand", spaces: ofPowers(inHand(table), shown) },
  ].filter(({ spaces }) => spaces.length > 0);
  const ticks = useTicks(list);
  const all = groups.flatMap(({ spaces }) => spaces);
  const done = all.filter(ticks.has).length;
  const choices = [
    ...(mine ? [{ value: "mine", label: `Mine: ${mine.powers.map(powerName).join(", ")}` }] : []),
    { value: "all", label: "Every power's" },
    ...byName(Object.keys(state.powers).map((id) => ({ id, name: powerName(id) }))),
  ];
  return (
    <Screen
      title="Set up the board"
      subtitle={`${done} of ${all.length} ticked`}
      back={href()}
      actions={
        <Button variant="quiet" href={href(`/setup/print?list=${which}`)}>
          Print
        </Button>
      }
      main={{ text: "Ready to play", href: href(), onClick: () => markSetUp(table, list.id) }}
    >
      {hasChoice && (
        <Segmented label="Which board" hideLabel options={LISTS} value={which} onChange={choose} />
      )}
      <Caveat list={list} />
      {which === "now" && (
        <p>
          <b>Round {state.round}:</b> {powerName(state.turn)} to play
          {state.battles.length > 0 && `, with ${counted(state.battles.length, "battle")} under way`}
        </p>
      )}
      <Select label="Whose pieces" options={choices} value={whose} onChange={show} />
      {groups.map(({ title, spaces }) => (
        <Card key={title} title={title}>
          {spaces.map((space) => (
            <Row
              key={space.place}
              title={space.name}
              detail={<Lines lines={space.lines} />}
              selected={ticks.has(space)}
              onClick={() => ticks.toggle(space)}
            />
          ))}
        </Card>
      ))}
      {list.uncounted.length > 0 && (
        <Folds>
          <Fold title="Not counted" set={[counted(list.uncounted.length, "space")]}>
            <p>{list.uncounted.join(", ")}</p>
            {canAct && <Button href={href("/census")}>Count them</Button>}
          </Fold>
        </Folds>
      )}
      {which === "now" && <Notes />}
      {done > 0 && (
        <Button variant="quiet" onClick={ticks.clear}>
          Clear the ticks
        </Button>
      )}
    </Screen>
  );
}

export function Caveat({ list: { caveat, uncounted } }: { list: BoardList }) {
  if (caveat)
    return (
      <Notice tone={caveat.grave ? "warning" : "info"} title={caveat.title}>
        {caveat.text}
      </Notice>
    );
  if (uncounted.length === 0) return null;
  return (
    <Notice title={`The census leaves out ${counted(uncounted.length, "space")}`}>
      Their units are not on this list. Their names are at its end.
    </Notice>
  );
}

/** Each line is ticked by its words, so a space is unticked again when its pieces change, as by a bid. */
function useTicks({ id }: BoardList) {
  const { game } = useTable();
  const [kept, save] = useKept<Record<string, string[]>>(`ticks.${game.id}`, {});
  const ticked = kept[id] ?? [];
  const keys = ({ place, lines }: ListedSpace) => lines.map(({ power, text }) => `${place} ${power} ${text}`);
  const has = (space: ListedSpace) => keys(space).every((key) => ticked.includes(key));
  const set = (lines: string[]) => save({ start: kept.start ?? [], [id]: lines });
  const toggle = (space: ListedSpace) => {
    const others = ticked.filter((key) => !keys(space).includes(key));
    set(has(space) ? others : [...others, ...keys(space)]);
  };
  return { has, toggle, clear: () => set([]) };
}
