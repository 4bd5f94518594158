import { FileRow } from "../importing/FileRow";
import { useImport } from "../importing/useImport";

export function ImportRow() {
  const { send, busy } = useImport();
  return (
    <FileRow title="Import a game" detail="From a file that Referee exported" busy={busy} onChoose={send} />
  );
}
