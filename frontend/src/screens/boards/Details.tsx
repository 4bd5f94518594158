import type { ComponentChildren } from "preact";
import { Button, confirm, Sheet, TextField } from "../../ui";
import { LONGEST_NAME } from "../new/seating";

interface Props {
  /** "power" or "territory". */
  kind: string;
  /** Its name on the sheet, unless it is being added. */
  listedAs?: string;
  name: string;
  nameError?: string;
  onName: (name: string) => void;
  onKeep: () => void;
  onRemove: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** The dialog in which one power or territory is added, changed or removed. */
export function Details({
  kind,
  listedAs,
  name,
  nameError,
  onName,
  onKeep,
  onRemove,
  onClose,
  children,
}: Props) {
  const remove = async () => {
    if (!(await confirm({ title: `Remove ${listedAs}?`, action: "Remove", danger: true }))) return;
    onRemove();
    onClose();
  };
  const keep = () => {
    onKeep();
    onClose();
  };
  const bar = (
    <>
      {listedAs && <Button onClick={remove}>Remove</Button>}
      <Button variant="primary" disabled={!name.trim() || Boolean(nameError)} onClick={keep}>
        {listedAs ? "Done" : "Add"}
      </Button>
    </>
  );
  return (
    <Sheet title={listedAs ?? `New ${kind}`} onClose={onClose} bar={bar}>
      <div class="stack">
        <TextField label="Name" maxLength={LONGEST_NAME} value={name} error={nameError} onChange={onName} />
        {children}
      </div>
    </Sheet>
  );
}
