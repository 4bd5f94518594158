import type { Api } from "../../../api/types";
import { useAnyTable } from "../../../table/useAnyTable";
import { when } from "./words";

/** Who left a note or a photo, when, and where the game stood. */
export function Stamp({ left }: { left: Api<"NoteView"> | Api<"PhotoView"> }) {
  const { powerName, roundName } = useAnyTable();
  const parts = [
    `${roundName(left.round)}, ${powerName(left.turn)}`,
    when(left.at),
    left.seat && `by ${left.seat}`,
  ];
  return <p class="muted small">{parts.filter(Boolean).join(" · ")}</p>;
}
