import type { ComponentChildren } from "preact";
import type { Api } from "../../../api/types";
import { total } from "../../../table/forces";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, ForceLine, Icon, Roundel, Row } from "../../../ui";
import { flagName } from "../../shared/battle/sides";
import { RolledDice } from "../../shared/game/Told";
import { roundsInWords, spaceName, verdictIn } from "../battle/results";
import { type Chore, choresIn } from "./chores";
import type { useCleared } from "./useCleared";
import "./clearing.css";

type Results = Api<"TurnResults">;

/** The territories whose marker or damage changed with no battle or raid of their own. */
function otherChanges({ raids, battles, markers, damage }: Results): string[] {
  const told = [
    ...raids.map(({ territory }) => territory),
    ...battles.flatMap(({ site, board }) => (board.outcome?.captured && site.territory) || []),
  ];
  return Object.keys({ ...markers, ...damage }).filter((territory) => !told.includes(territory));
}

interface ListProps {
  results: Results;
  /** The screen that a replay returns to. */
  from: "combat" | "clear";
  /** With these, each space can be ticked off. */
  ticks?: ReturnType<typeof useCleared>;
}

/** A turn's combat by space: what to remove, what retreats, what stays, and the marker. */
export function ClearingList({ results, from, ticks }: ListProps) {
  const table = useTable();
  const { placeName, href } = table;
  const { power, raids, battles, markers, damage } = results;
  const space = (key: string, title: string, colour: string | undefined, children: ComponentChildren) => {
    const cleared = ticks?.isCleared(key);
    const action = ticks && {
      text: cleared ? "Cleared" : "Tick off",
      label: `${cleared ? "Cleared" : "Tick off"}: ${title}`,
      icon: cleared ? ("check" as const) : undefined,
      onClick: () => ticks.toggle(key),
    };
    return (
      <div key={key} class="clearing" data-cleared={cleared || undefined}>
        <Card title={title} power={colour} action={action}>
          {children}
        </Card>
      </div>
    );
  };
  return (
    <>
      {raids.map(({ entry, territory, lines, rolls, shot_down }) => {
        const lost = { flag: power, label: `${flagName(table, power)} loses`, units: shot_down };
        return space(
          `raid ${entry}`,
          `Raid on ${placeName(territory)}`,
          power,
          <>
            <Row
              art={<Icon name="factory" size={32} />}
              title={lines.at(-1)}
              detail={!total(shot_down) && "No bomber was lost"}
            />
            {total(shot_down) > 0 && <Pieces caption="Remove" handfuls={[lost]} />}
            <Markers damage={damage[territory]} />
            <RolledDice events={rolls} size={26} />
          </>,
        );
      })}
      {battles.flatMap((report) =>
        (report.spaces ?? []).map((fought, at, all) => {
          const { site, board, aftermath = [] } = report;
          const verdict = verdictIn(table, site, fought);
          const notes = [
            ...(fought.captured ? aftermath.slice(1) : []),
            ...((at === all.length - 1 && board.outcome?.reminders) || []),
          ];
          return space(
            `${site.id} ${fought.stage}`,
            spaceName(table, site, fought.stage),
            verdict.power,
            <>
              <Row
                href={href(`/battle/${site.id}?from=${from}`)}
                art={verdict.power ? <Roundel power={verdict.power} /> : <Icon name="swords" size={32} />}
                title={verdict.text}
                detail={`${fought.rounds ? "Replay " : ""}${roundsInWords(fought)}`}
              />
              {choresIn(table, report, fought).map((chore) => (
                <Pieces key={chore.caption} {...chore} />
              ))}
              {fought.captured && site.territory && <Markers holder={markers[site.territory]} />}
              {notes.map((line) => (
                <p key={line} class="muted small">
                  {line}
                </p>
              ))}
            </>,
          );
        }),
      )}
      {otherChanges(results).map((territory) =>
        space(
          territory,
          placeName(territory),
          markers[territory] ?? undefined,
          <Markers holder={markers[territory]} damage={damage[territory]} />,
        ),
      )}
    </>
  );
}

function Pieces({ caption, handfuls }: Chore) {
  const { edition } = useTable();
  return (
    <Line caption={caption}>
      {handfuls.map(({ flag, label, units, aboard }) => (
        <fieldset key={label} class="beside" data-power={flag} aria-label={label}>
          <Roundel power={flag} size={22} />
          <ForceLine counts={units} units={edition.units} size={26} />
          {aboard && <span class="muted small">aboard</span>}
        </fieldset>
      ))}
    </Line>
  );
}

/** A null `holder` is nobody. */
function Markers({ holder, damage }: { holder?: string | null; damage?: number }) {
  const { powerName } = useTable();
  return (
    <>
      {holder !== undefined && (
        <Line caption="Marker">
          <fieldset class="beside" aria-label="Marker">
            {holder && <Roundel power={holder} size={22} />}
            {holder ? powerName(holder) : "None"}
          </fieldset>
        </Line>
      )}
      {damage !== undefined && <Line caption="Damage">{counted(damage, "marker")} in all</Line>}
    </>
  );
}

function Line({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <div class="clearing-line">
      <strong class="small">{caption}</strong>
      <div class="stack tight">{children}</div>
    </div>
  );
}
