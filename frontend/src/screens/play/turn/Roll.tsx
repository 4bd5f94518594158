import type { FormDraft } from "../../../drafts";
import { useTable } from "../../../table/useTable";
import { type Choice, DiceEntry, Notice, NumberField, Segmented, StepperRow } from "../../../ui";
import { useKept } from "../../../useKept";

type Source = "service" | "faces" | "total";

/** A roll's result given in place of its faces, such as the number of sixes. */
interface Total {
  /** One word, such as "Sixes". */
  name: string;
  min: number;
  max: number;
  /** Typed in rather than stepped to. */
  typed?: boolean;
  /** Offer no faces. */
  alone?: boolean;
}

/** One roll, by the service or with real dice. A phone remembers which it used last. `name` tells a form's rolls apart. */
export function useRoll(draft: FormDraft, name: string, count: number, total?: Total) {
  const { state, connection } = useTable();
  const [last, choose] = useKept<Source>("dice-source", "service");
  const allowed = state.options.dice;
  const preferred =
    allowed === "service" ? "service" : allowed === "real" && last === "service" ? "faces" : last;
  const stranded = count > 0 && !connection.online.value;
  const [entered, setFaces] = draft.field<number[]>(`${name} faces`, []);
  const [given, setTotal] = draft.field<number | null>(`${name} total`, null);
  const real = total?.alone ? "total" : total ? preferred : "faces";
  const source: Source = preferred === "service" || count === 0 ? "service" : real;
  const faces = entered.slice(0, count);
  const result = total?.typed ? given : Math.min(given ?? 0, total?.max ?? 0);
  const possible =
    !!total && Number.isInteger(result) && Number(result) >= total.min && Number(result) <= total.max;
  const ready = { service: !stranded, faces: faces.length === count, total: possible }[source];
  return {
    source,
    ready,
    /** For an action: undefined unless real dice were entered in that form. */
    faces: source === "faces" && ready ? faces : undefined,
    total: source === "total" && ready ? Number(result) : undefined,
    clear: () => setFaces([]),
    form: { allowed, stranded, count, total, faces, result, choose, setFaces, setTotal },
  };
}

export type RollState = ReturnType<typeof useRoll>;

interface RollProps {
  label: string;
  roll: RollState;
  /** Ask only who rolls, while the number of dice is still unknown. */
  sourceOnly?: boolean;
}

export function Roll({ label, roll, sourceOnly }: RollProps) {
  const { allowed, stranded, count, total, faces, choose, setFaces } = roll.form;
  const sources: Choice<Source>[] = [{ value: "service", label: "Referee rolls" }];
  if (!total?.alone) sources.push({ value: "faces", label: "Real dice" });
  if (total)
    sources.push({ value: "total", label: total.alone ? "Real dice" : `Just ${total.name.toLowerCase()}` });
  const open = sources.filter(({ value }) => allowed !== (value === "service" ? "real" : "service"));
  if (count === 0) return null;
  return (
    <div class="stack">
      {open.length > 1 && <Segmented label={label} options={open} value={roll.source} onChange={choose} />}
      {stranded && roll.source === "service" && (
        <Notice tone="warning">
          Referee is out of reach, and cannot roll.{" "}
          {open.length > 1 ? "Use real dice, or wait." : "Wait for it."}
        </Notice>
      )}
      {!sourceOnly && roll.source === "faces" && (
        <DiceEntry label={`${label} rolled`} slots={count} faces={faces} onChange={setFaces} />
      )}
      {!sourceOnly && roll.source === "total" && total && <TotalEntry roll={roll} total={total} />}
    </div>
  );
}

function TotalEntry({ roll, total: { name, min, max, typed } }: { roll: RollState; total: Total }) {
  const { result, setTotal } = roll.form;
  return typed ? (
    <NumberField
      label={name}
      hint={`${min} to ${max}`}
      {...{ min, max }}
      value={result}
      onChange={setTotal}
    />
  ) : (
    <StepperRow title={name} {...{ min, max }} value={result ?? 0} onChange={setTotal} />
  );
}
