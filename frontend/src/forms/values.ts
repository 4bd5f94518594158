import type { Form, FormField, Values } from "./types";

function usual(field: FormField): unknown {
  const { kind, required, choices = [] } = field;
  const given = field.default ?? null;
  if (kind === "choice") {
    if (choices.some(({ value }) => value === given)) return given;
    return required && choices.length === 1 ? choices[0]?.value : null;
  }
  if (kind === "group") return required || given ? {} : null;
  if (kind === "rows" && required && !(given as Values[] | null)?.length) {
    return Array.from({ length: field.least || 1 }, () => ({}));
  }
  if (given !== null || !required) return given;
  return kind === "flag" ? false : kind === "counts" ? {} : kind === "choices" || kind === "dice" ? [] : null;
}

/** What a field shows, and what is sent for it. */
export function shown(field: FormField, values: Values): unknown {
  return field.name in values ? values[field.name] : usual(field);
}

function sent(field: FormField, value: unknown): unknown {
  if (value === null) return null;
  switch (field.kind) {
    case "text":
      return (value as string).trim() || null;
    case "group":
      return filled(field.fields ?? [], value as Values);
    case "rows":
      return (value as Values[]).map((row) => filled(field.fields ?? [], row));
    case "counts": {
      const wasSet = (key: string) => key in ((field.default ?? {}) as Values) && (field.least ?? 0) <= 0;
      const counts = Object.entries(value as Values);
      return Object.fromEntries(counts.filter(([key, count]) => count || (count === 0 && wasSet(key))));
    }
    default:
      return value;
  }
}

/** The fields' values as the service takes them, without the blank ones. */
export function filled(fields: readonly FormField[], values: Values): Values {
  const pairs = fields.map((field) => [field.name, sent(field, shown(field, values))] as const);
  return Object.fromEntries(pairs.filter(([, value]) => value !== null));
}

export function toAction<Action = Values>(form: Form, values: Values): Action {
  return { ...filled(form.fields, values), ...form.fixed } as Action;
}

export function outOfRange({ least, most, whole = true }: FormField, value: number): string | undefined {
  if (whole && !Number.isInteger(value)) return "A whole number";
  if (least != null && value < least) return `At least ${least}`;
  if (most != null && value > most) return `At most ${most}`;
}

/** The labels of the fields that are still blank or out of range. With none, the form can be sent. */
export function unfinished(fields: readonly FormField[], values: Values): string[] {
  return fields.flatMap((field) => {
    const value = shown(field, values);
    if (sent(field, value) === null) return field.required ? [field.label] : [];
    if (field.kind === "group") return unfinished(field.fields ?? [], value as Values);
    if (field.kind === "number") return outOfRange(field, value as number) ? [field.label] : [];
    if (Array.isArray(value) && value.length < (field.least ?? 0)) return [field.label];
    if (field.kind === "rows")
      return (value as Values[]).flatMap((row) => unfinished(field.fields ?? [], row));
    return [];
  });
}

/** The values of just these fields. */
export function only(fields: readonly FormField[], values: Values): Values {
  return Object.fromEntries(fields.flatMap(({ name }) => (name in values ? [[name, values[name]]] : [])));
}

/** What a folded group holds, in words, so that nothing hidden counts unannounced. */
export function summary(fields: readonly FormField[], values: Values): string {
  const words = fields.map((field) => {
    const value = sent(field, shown(field, values));
    if (field.kind === "group") return value && summary(field.fields ?? [], shown(field, values) as Values);
    const nothing = value === 0 ? field.default === 0 : !value;
    if (nothing || (typeof value === "object" && Object.keys(value ?? {}).length === 0)) return "";
    const named = (one: unknown) => field.choices?.find((choice) => choice.value === one)?.label ?? one;
    if (field.kind === "choices") return (value as unknown[]).map(named).join(" · ");
    if (value === true || typeof value === "object") return field.label;
    return `${field.label}: ${named(value)}`;
  });
  return words.filter(Boolean).join(" · ");
}
