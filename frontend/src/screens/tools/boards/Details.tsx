import type { ComponentChildren } from "preact";
import { useRoute } from "preact-iso";
import { type FormDraft, useDraft } from "../../../drafts";
import { Button, confirm, Resumed, Sheet, TextField } from "../../../ui";
import { LONGEST_NAME } from "../../shared/setup/seating";

interface Props {
  draft: FormDraft;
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

/** What has been typed about one power or territory of the open sheet. One that is being added has no id. */
export function usePartDraft(kind: string, opened: { id: string }): FormDraft {
  return useDraft(`${useRoute().params.id}.${kind}.${opened.id}`, opened);
}

/** The dialog in which one power or territory is added, changed or removed. */
export function Details({
  draft,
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
    draft.forget();
    onClose();
  };
  const keep = () => {
    onKeep();
    draft.forget();
    onClose();
  };
  const bar = listedAs && <Button onClick={remove}>Remove</Button>;
  const main = {
    text: listedAs ? "Done" : "Add",
    disabled: !name.trim() || Boolean(nameError),
    onClick: keep,
  };
  return (
    <Sheet title={listedAs ?? `New ${kind}`} onClose={onClose} bar={bar} main={main}>
      <div class="stack">
        <Resumed draft={draft} />
        <TextField label="Name" maxLength={LONGEST_NAME} value={name} error={nameError} onChange={onName} />
        {children}
      </div>
    </Sheet>
  );
}
