import { Chip, Segmented, Select, Switch, YES_OR_NO } from "../ui";
import type { FieldProps, FormField, Option } from "./types";

const BLANK = "";
const SEGMENTS_IN_VIEW = 12;
const CHIPS_IN_VIEW = 24;

const mayBeBlank = (field: FormField) => !field.required && field.default == null;

function Hint({ field }: { field: FormField }) {
  return field.hint ? <p class="field-note">{field.hint}</p> : null;
}

/**
 * One tap wherever the choices fit on the screen: segmented buttons, or else a list.
 * A blank is not called "None": what it means is for the rules to say.
 */
export function OneOf({ field, value, onChange }: FieldProps<Option>) {
  const { label, required, nullable, choices = [] } = field;
  const clearable = !required && (nullable || !choices.some((choice) => choice.value === field.default));
  const letters = choices.reduce((sum, choice) => sum + choice.label.length, 0);
  const choose = (chosen: Option) => onChange(chosen === BLANK ? null : chosen);
  if (choices.length > SEGMENTS_IN_VIEW || letters > 110 || choices.length === 0) {
    const blank = { value: BLANK, label: clearable ? "Left blank" : "Choose…", disabled: !clearable };
    const hint = field.hint ?? undefined;
    return (
      <Select {...{ label, hint }} options={[blank, ...choices]} value={value ?? BLANK} onChange={choose} />
    );
  }
  return (
    <div class="stack tight form-choice" data-optional={clearable || undefined}>
      <Segmented label={label} options={choices} value={value ?? BLANK} onChange={choose} />
      {clearable && (
        <button
          type="button"
          class="form-clear small"
          aria-label={value === null ? `${label} is optional` : `Clear ${label}`}
          disabled={value === null}
          onClick={() => onChange(null)}
        >
          {value === null ? "Optional" : "Clear"}
        </button>
      )}
      <Hint field={field} />
    </div>
  );
}

export function SomeOf({ field, value, onChange }: FieldProps<Option[]>) {
  const chosen = value ?? [];
  const all = field.choices ?? [];
  const inView = all.filter((choice) => all.length <= CHIPS_IN_VIEW || chosen.includes(choice.value));
  const others = all.filter((choice) => !inView.includes(choice));
  const toggle = (option: Option) => {
    if (chosen.includes(option)) onChange(chosen.filter((other) => other !== option));
    else onChange([...chosen, option].slice(-(field.most ?? Infinity)));
  };
  return (
    <fieldset class="stack tight">
      <legend class="eyebrow">{field.label}</legend>
      <div class="cluster">
        {inView.map((choice) => (
          <Chip
            key={choice.value}
            selected={chosen.includes(choice.value)}
            icon={chosen.includes(choice.value) ? "check" : undefined}
            onClick={() => toggle(choice.value)}
          >
            {choice.label}
          </Chip>
        ))}
      </div>
      {others.length > 0 && (
        <Select
          hideLabel
          label={`Add to ${field.label}`}
          options={[{ value: BLANK, label: "Add…", disabled: true }, ...others]}
          value={BLANK}
          onChange={toggle}
        />
      )}
      <Hint field={field} />
    </fieldset>
  );
}

export function Flag({ field, value, onChange }: FieldProps<boolean>) {
  if (!mayBeBlank(field)) {
    return <Switch label={field.label} detail={field.hint} checked={!!value} onChange={onChange} />;
  }
  const options = [{ value: BLANK, label: "Not set" }, ...YES_OR_NO];
  return (
    <div class="stack tight">
      <Segmented<string | boolean>
        label={field.label}
        options={options}
        value={value ?? BLANK}
        onChange={(chosen) => onChange(chosen === BLANK ? null : chosen === true)}
      />
      <Hint field={field} />
    </div>
  );
}
