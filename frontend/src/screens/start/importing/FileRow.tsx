import { useRef } from "preact/hooks";
import { Icon, Row } from "../../../ui";

interface Props {
  title: string;
  detail: string;
  busy: boolean;
  onChoose: (file: File) => void;
}

/** A row that asks for a game's file. */
export function FileRow({ title, detail, busy, onChoose }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) onChoose(file);
  };
  return (
    <>
      <Row
        art={busy ? <span class="spinner" /> : <Icon name="share" />}
        title={title}
        detail={busy ? "A long game can take a few minutes" : detail}
        disabled={busy}
        onClick={() => picker.current?.click()}
      />
      <input ref={picker} hidden type="file" accept=".json" onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
