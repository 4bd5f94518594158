import { Icon, Row, useFilePicker } from "../../../ui";

interface Props {
  title: string;
  detail: string;
  busy: boolean;
  onChoose: (file: File) => void;
}

/** A row that asks for a game's file. */
export function FileRow({ title, detail, busy, onChoose }: Props) {
  const picker = useFilePicker(".json", onChoose);
  return (
    <>
      <Row
        art={busy ? <span class="spinner" /> : <Icon name="share" />}
        title={title}
        detail={busy ? "A long game can take a few minutes" : detail}
        disabled={busy}
        onClick={picker.open}
      />
      {picker.input}
    </>
  );
}
