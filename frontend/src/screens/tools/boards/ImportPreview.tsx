import type { Api } from "../../../api/types";
import { counted, dotted, sentences } from "../../../table/names";
import { Card, Notice, Row, useDistinctLooks } from "../../../ui";
import { Findings } from "./Findings";
import { describeLand } from "./Lands";
import { describePower } from "./Powers";
import { type BoardSheet, type Land, type Power, summedIncome } from "./sheet";

/** A power or a territory as it is shown. Two with the same `facts` are the same. */
interface Line {
  key: string;
  roundel?: string;
  title: string;
  detail: string;
  value: string;
  facts: string;
}

function linesOf(sheet?: BoardSheet): Line[] {
  if (!sheet) return [];
  const facts = (line: Power | Land) => JSON.stringify(line, (_, value) => value ?? undefined);
  const power = (line: Power) => ({
    key: `power ${line.id}`,
    roundel: line.id,
    title: line.name,
    detail: dotted(
      describePower(sheet, line),
      Object.entries(line.costs ?? {})
        .map(([unit, cost]) => `${unit.replaceAll("-", " ")} ${cost}`)
        .join(", "),
    ),
    value: `${line.starting_ipcs ?? "?"} / ${line.starting_income ?? summedIncome(sheet, line.id) ?? "?"}`,
    facts: facts(line),
  });
  const land = (line: Land) => ({
    key: `territory ${line.id}`,
    title: line.name,
    detail: describeLand(sheet, line),
    value: `${line.ipc ?? "?"}`,
    facts: facts(line),
  });
  return [...sheet.powers.map(power), ...sheet.territories.map(land)];
}

/** What a file makes. Laid over the sheet `before`, only what it adds, changes or removes. */
export function ImportPreview({ read, before }: { read: Api<"SheetPreview">; before?: BoardSheet }) {
  const { sheet, findings, ignored } = read;
  useDistinctLooks(sheet.powers);
  const [now, was] = [linesOf(sheet), new Map(linesOf(before).map((line) => [line.key, line]))];
  const added = now.filter(({ key }) => !was.has(key));
  const changed = now.flatMap((line) => {
    const old = was.get(line.key);
    if (!old || old.facts === line.facts) return [];
    return { ...line, value: old.value === line.value ? line.value : `${old.value} → ${line.value}` };
  });
  const removed = [...was.values()].filter(({ key }) => !now.some((line) => line.key === key));
  const groups: Record<string, Line[]> = before
    ? { Added: added, Changed: changed, Removed: removed }
    : {
        "Powers: money / income": added.filter(({ roundel }) => roundel),
        Territories: added.filter(({ roundel }) => !roundel),
      };
  const size = `${counted(sheet.powers.length, "power")} and ${counted(sheet.territories.length, "territory", "territories")}`;
  return (
    <>
      <p>
        <strong>{sheet.name}</strong>: {before ? `${added.length} added, ${changed.length} changed` : size}.
      </p>
      {ignored.length > 0 && <Notice tone="warning">{sentences(`Not read: ${ignored.join("; ")}`)}</Notice>}
      {!before && <Findings findings={findings} />}
      {Object.entries(groups).map(
        ([title, lines]) =>
          lines.length > 0 && (
            <Card key={title} title={title}>
              {lines.map(({ key, facts, ...shown }) => (
                <Row key={key} {...shown} />
              ))}
            </Card>
          ),
      )}
      {before && <Findings findings={findings} />}
    </>
  );
}

interface NearNamesProps {
  questions: Api<"NearName">[];
  answers: Record<string, string>;
  onAnswer: (id: string, choice: string) => void;
}

/** Asks whether each of the file's names is one that the sheet spells another way. */
export function NearNames({ questions, answers, onAnswer }: NearNamesProps) {
  return questions.map(({ id, kind, name, choices }) => (
    <Card key={id} title={`Is “${name}” on the sheet?`}>
      {[
        ...Object.entries(choices).map(([choice, listed]) => [choice, `Yes, it is ${listed}`] as const),
        ["_new", `No, it is another ${kind}`] as const,
      ].map(([choice, text]) => (
        <Row
          key={choice}
          title={text}
          selected={answers[id] === choice}
          onClick={() => onAnswer(id, choice)}
        />
      ))}
    </Card>
  ));
}
