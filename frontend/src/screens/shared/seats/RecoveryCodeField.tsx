import type { ComponentProps } from "preact";
import { TextField } from "../../../ui";

/** A whole link may be pasted too. */
export const codeIn = (text: string) =>
  text
    .slice(text.lastIndexOf("#") + 1)
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");

type Props = Pick<ComponentProps<typeof TextField>, "label" | "hint" | "error" | "value" | "onChange">;

export function RecoveryCodeField(props: Props) {
  return (
    <TextField
      {...props}
      placeholder="ABCD-EFGH-JKMN-PQRS-TVWX"
      autoCapitalize="characters"
      spellcheck={false}
      enterKeyHint="go"
      maxLength={200}
    />
  );
}
