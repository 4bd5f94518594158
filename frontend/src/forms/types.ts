/** The shapes of `games/core/forms.py`, as far as drawing needs them. */

export type Option = string | number;

export interface FormField {
  name: string;
  label: string;
  kind: "number" | "text" | "flag" | "choice" | "choices" | "counts" | "dice" | "group" | "rows";
  required: boolean;
  default?: unknown;
  hint?: string | null;
  least?: number | null;
  most?: number | null;
  whole?: boolean;
  multiline?: boolean;
  nullable?: boolean;
  keyed?: boolean;
  folded?: boolean;
  remembered?: boolean;
  choices?: readonly { value: Option; label: string }[];
  fields?: readonly FormField[];
}

export interface Form {
  fixed: Record<string, unknown>;
  fields: readonly FormField[];
}

/** What the player has changed, by field. Begin with `{}`: an absent field has its default; null is blank. */
export type Values = Record<string, unknown>;

export interface FieldProps<T> {
  field: FormField;
  value: T | null;
  onChange: (value: T | null) => void;
}

/** Several fields that are drawn as one control, with the values of their whole form. */
export interface FieldsProps {
  fields: readonly FormField[];
  values: Values;
  onChange: (values: Values) => void;
}
