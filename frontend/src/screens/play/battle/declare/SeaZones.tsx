import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Force } from "../../../../api/types";
import { total } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { Button, Card, Chip, Notice, Switch } from "../../../../ui";
import type { StepProps } from "./Where";
import { coastOf, whyNoBattle } from "./waters";

/** Whether an assault must clear a sea zone, and which. */
export function SeaBattleFirst({ draft, change }: StepProps) {
  const table = useTable();
  const coast = coastOf(table, draft.territory);
  const free = coast.filter(({ id }) => !whyNoBattle(table, id));
  const possible = free.length > 0 ? free : coast;
  // Units already put down as landing would otherwise be counted again as cargo.
  const toggle = (seaBattleFirst: boolean) =>
    change({
      seaBattleFirst,
      seaborne: {},
      bombard: {},
      zone: possible.length === 1 ? possible[0]?.id : coast.find(({ id }) => id === draft.zone)?.id,
    });
  return (
    <Card>
      <Switch
        label="Sea battle first"
        detail="Enemy ships are in the way. The cargo that survives lands."
        checked={draft.seaBattleFirst}
        onChange={toggle}
      />
      {draft.seaBattleFirst && coast.length > 1 && <span class="eyebrow">In which sea zone?</span>}
      {draft.seaBattleFirst && coast.length > 1 && (
        <fieldset class="cluster" aria-label="Sea zone">
          {coast.map(({ id, name }) => (
            <Chip key={id} selected={draft.zone === id} onClick={() => change({ zone: id })}>
              {name}
            </Chip>
          ))}
        </fieldset>
      )}
    </Card>
  );
}

interface BarredProps {
  why?: string;
  /** What has been entered there all the same. It stays in view, since it would be sent. */
  entered: Force;
  children: ComponentChildren;
}

/** A picker, or in its place the reason that the rules rule it out. The table may still override them. */
export function Barred({ why, entered, children }: BarredProps) {
  const [insisting, setInsisting] = useState(false);
  const shown = !why || insisting || total(entered) > 0;
  const insist = (
    <Button variant="quiet" onClick={() => setInsisting(true)}>
      Enter them anyway
    </Button>
  );
  return (
    <>
      {why && (
        <Notice tone={shown ? "warning" : "info"} action={!shown && insist}>
          {why}
        </Notice>
      )}
      {shown && children}
    </>
  );
}
