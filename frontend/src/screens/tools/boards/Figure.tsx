import { NumberField } from "../../../ui";

interface Props {
  label: string;
  value: number | null | undefined;
  /** What holds while it is blank, if anything does. */
  otherwise?: number | null;
  most: number;
  least?: number;
  locked: boolean;
  onChange: (value: number | null) => void;
}

/** A number on a sheet. It can always be left blank. */
export function Figure({ label, value, otherwise, most, least = 0, locked, onChange }: Props) {
  return (
    <NumberField
      label={label}
      hideLabel
      placeholder={`${otherwise ?? "?"}`}
      range={[least, most]}
      enterKeyHint="next"
      readOnly={locked}
      value={value ?? null}
      onChange={onChange}
    />
  );
}
