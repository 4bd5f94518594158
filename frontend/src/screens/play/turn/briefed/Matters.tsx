import type { Api } from "../../../../api/types";
import { FormFields, toAction, unfinished, type Values } from "../../../../forms";
import { useGameDraft } from "../../../../table/useGameDraft";
import { type Table, useTable } from "../../../../table/useTable";
import { Button, Card, Icon, type IconName, Resumed, Row, Sheet } from "../../../../ui";
import { mayActFor } from "../../frame/seating";
import { OutcomeSheet, useOutcome } from "../Outcome";
import { Roll, useRoll } from "../Roll";

type Matter = Api<"Matter">;

const GROUPS: Record<string, IconName> = {
  War: "swords",
  Money: "coins",
  Research: "flask",
  Neutrals: "flag",
  Forces: "factory",
  Banker: "edit",
};

export function mayEnter(table: Table, { powers }: Matter): boolean {
  return powers.length === 0 ? table.canAct : mayActFor(table, powers);
}

/** Everything else that can be entered now, by subject. */
export function MatterGroups({ matters, onPick }: { matters: Matter[]; onPick: (matter: Matter) => void }) {
  return Object.entries(GROUPS).map(([group, icon]) => {
    const own = matters.filter((matter) => matter.group === group);
    return (
      own.length > 0 && (
        <Card key={group} title={group}>
          {own.map((matter) => (
            <Row
              key={matter.form.id}
              title={matter.form.title}
              art={<Icon name={icon} />}
              onClick={() => onPick(matter)}
            />
          ))}
        </Card>
      )
    );
  });
}

export function MatterSheet({ matter, onClose }: { matter: Matter; onClose: () => void }) {
  const { id, fixed, fields } = matter.form;
  const draft = useGameDraft(`matter.${id}`, [fixed, fields.map(({ name }) => name), matter.dice]);
  const [values, setValues] = draft.field<Values>("values", {});
  const { turnOrder, state } = useTable();
  const { outcome, roll: enter, busy } = useOutcome(onClose, draft);
  const form = { ...matter.form, fields: matter.form.fields.filter(({ kind }) => kind !== "dice") };
  const filled = toAction(form, values);
  const rolls = matter.form.fields.length > form.fields.length;
  const bought = Math.min(Math.max(Math.trunc(Number(filled.attempts)) || 1, 1), 50);
  const roll = useRoll(draft, "dice", rolls ? matter.dice.length || bought : 0);
  if (outcome) return <OutcomeSheet outcome={outcome} onClose={onClose} />;
  const bar = (
    <Button
      variant="primary"
      icon={rolls ? "dice" : undefined}
      disabled={unfinished(form.fields, values).length > 0 || !roll.ready}
      busy={busy}
      onClick={() => enter({ type: "edition", matter: { ...filled, rolls: roll.faces } })}
    >
      {rolls && roll.source === "service" ? "Roll" : "Enter"}
    </Button>
  );
  const next =
    new Set(matter.dice).size > 1 && roll.source === "faces" && matter.dice[roll.form.faces.length];
  const power = turnOrder.flat().find((id) => matter.powers.includes(id)) ?? state.turn;
  return (
    <Sheet title={matter.form.title} power={power} bar={bar} onClose={onClose}>
      <p>{matter.form.hint}</p>
      <Resumed draft={draft} />
      <FormFields form={form} values={values} onChange={setValues} />
      <Roll label="Dice" roll={roll} />
      {next && <b role="status">Next die: {next}</b>}
      <p class="muted small">{matter.form.rule}</p>
    </Sheet>
  );
}
