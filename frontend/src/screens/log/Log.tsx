import { answer } from "../../api/client";
import type { Api } from "../../api/types";
import { counted } from "../../table/names";
import { useTable } from "../../table/useTable";
import { Button, Card, Roundel } from "../../ui";
import { GameScreen } from "../game/GameScreen";
import { Paged } from "../game/Paged";
import { RolledDice, Told } from "../game/Told";
import { byTurn, type Entry, type Item } from "./grouping";
import "./log.css";

export function Log() {
  const { connection, powerName } = useTable();
  const load = (before?: number) =>
    answer(
      connection.api.GET("/api/v1/games/{id}/log/", {
        params: { ...connection.path.params, query: { before } },
      }),
    ) as Promise<Api<"LogPage">>;
  return (
    <GameScreen tab="log">
      <Paged load={load}>
        {(entries) =>
          byTurn(entries).map(({ round, power, key, items }) => (
            <Card
              key={key}
              title={`Round ${round} · ${powerName(power)}`}
              power={power}
              aside={<Roundel power={power} size={22} />}
            >
              {items.map((item) =>
                item.battle ? (
                  <BattleSteps key={item.battle} item={item} />
                ) : (
                  <LogEntry key={item.entries[0].version} entry={item.entries[0]} />
                ),
              )}
            </Card>
          ))
        }
      </Paged>
    </GameScreen>
  );
}

function LogEntry({ entry }: { entry: Entry }) {
  const [headline, ...rest] = entry.lines;
  const undone = entry.undone_by !== null;
  const time = new Date(entry.at).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const author = entry.action ? entry.seat && `Entered by ${entry.seat}` : "Referee";
  return (
    <article class="log-entry" aria-label={headline} data-undone={undone || undefined}>
      <h3>{headline}</h3>
      <Told lines={rest} warnings={entry.warnings} />
      <RolledDice events={entry.events} size={24} />
      <p class="muted small">{[undone && "Undone", author, time].filter(Boolean).join(" · ")}</p>
    </article>
  );
}

function BattleSteps({ item: { battle, entries } }: { item: Item }) {
  const { href } = useTable();
  const steps = entries.toReversed();
  const standing = entries.find((entry) => entry.undone_by === null);
  const headline = steps[0]?.lines[0];
  const undone = entries.filter((entry) => entry.undone_by !== null).length;
  const aftermath = standing?.events.find((event) => event.type === "battle_ended")?.aftermath ?? [];
  const warnings = steps.flatMap((entry) => (entry.undone_by === null ? entry.warnings : []));
  return (
    <article class="log-entry" aria-label={headline} data-undone={!standing || undefined}>
      <h3>{headline}</h3>
      <Told lines={standing?.lines.slice(-1 - aftermath.length) ?? []} warnings={warnings} />
      <details>
        <summary>
          {counted(steps.length, "step")}
          {undone > 0 && `, ${undone} undone`}
        </summary>
        {steps.map((entry) => (
          <LogEntry key={entry.version} entry={entry} />
        ))}
      </details>
      {standing && (
        <Button icon="swords" href={href(`/battle/${battle}`)}>
          See the battle
        </Button>
      )}
    </article>
  );
}
