import type { Api } from "../../api/types";
import type { Values } from "../../forms";
import { Fold, Folds, IconButton, TextField } from "../../ui";
import { newCodeName } from "./codeNames";
import "./allocation.css";

type Placement = Api<"RpPlacement">;

interface AllocationProps {
  form: Api<"Form">;
  budget: Api<"Budget">;
  values: Values;
  onChange: (values: Values) => void;
}

/** A year's RPs, with every project in view. A limit is shown and not enforced, so that it can be overridden. */
export function Allocation({ form, budget, values, onChange }: AllocationProps) {
  const placements = (values.placements ?? form.fields[0]?.default ?? []) as Placement[];
  const projects = budget.groups.flatMap(({ items }) => items);
  const placed = (project: string) => placements.find((each) => each.project === project);
  const rpsIn = ({ value }: Api<"BudgetItem">) => (placed(value) ? (placed(value)?.rps ?? 1) : 0);
  const sumOf = ({ items }: Api<"BudgetGroup">) => items.reduce((sum, item) => sum + rpsIn(item), 0);
  const used = budget.groups.reduce((sum, group) => sum + Math.max(0, sumOf(group) - group.extra), 0);
  const left = budget.points - used;

  const change = (project: string, changes: Partial<Placement>) => {
    const changed = { project, ...placed(project), ...changes };
    const all = projects.flatMap(({ value }) => (value === project ? changed : (placed(value) ?? [])));
    onChange({ ...values, placements: all.filter(({ rps }) => rps !== 0) });
  };
  const add = (item: Api<"BudgetItem">) => {
    const taken = [...projects.map(({ name }) => name), ...placements.map(({ code_name }) => code_name)];
    const code_name = placed(item.value)?.code_name ?? item.name ?? (item.named ? newCodeName(taken) : null);
    change(item.value, { rps: rpsIn(item) + 1, code_name });
  };
  const unnamed = projects.filter((item) => item.named && !item.name && rpsIn(item) > 0);
  return (
    <div class="allocation stack tight">
      <p class="allocation-left" role="status" data-over={left < 0 || undefined}>
        <b>{left < 0 ? `${-left} too many` : `${left} of ${budget.points} left`}</b>{" "}
        <span class="muted small">Tap a project to add an RP.</span>
      </p>
      <div class="allocation-groups" data-repeats>
        {budget.groups.map((group) => (
          <fieldset key={group.title}>
            <legend class="eyebrow" data-over={sumOf(group) > group.most + group.extra || undefined}>
              {group.title}: {sumOf(group)} of {group.most + group.extra}
            </legend>
            {group.items.map((item) => (
              <div key={item.value} class="project" data-placed={rpsIn(item) > 0 || undefined}>
                <button type="button" onClick={() => add(item)}>
                  <span>{item.label}</span>{" "}
                  <span class="project-rps" data-over={rpsIn(item) > item.most || undefined}>
                    <b>{rpsIn(item)}</b>/{item.most}
                  </span>
                </button>
                {rpsIn(item) > 0 && (
                  <IconButton
                    icon="minus"
                    label={`Decrease ${item.label}`}
                    onClick={() => change(item.value, { rps: rpsIn(item) - 1 })}
                  />
                )}
              </div>
            ))}
          </fieldset>
        ))}
      </div>
      {unnamed.length > 0 && (
        <Folds>
          <Fold title="Code names" set={unnamed.map(({ value }) => placed(value)?.code_name ?? "")}>
            {unnamed.map(({ value, label }) => (
              <TextField
                key={value}
                label={`Code name for ${label}`}
                value={placed(value)?.code_name ?? ""}
                onChange={(code_name) => change(value, { code_name })}
              />
            ))}
          </Fold>
        </Folds>
      )}
    </div>
  );
}
