import { Silhouette } from "../art/Silhouette";
import "./ForceLine.css";

interface ForceLineProps {
  counts: Readonly<Record<string, number>>;
  /** Names for the text alternative, and the order to show. Without it, ids stand in. */
  units?: readonly { id: string; name: string; plural?: string }[];
  /** Shown when there are no units. */
  empty?: string;
  size?: number;
}

/** Silhouettes with counts, read aloud as "3 infantry, 2 tanks". */
export function ForceLine({ counts, units = [], empty = "No units", size = 28 }: ForceLineProps) {
  const ids = [...new Set([...units.map(({ id }) => id), ...Object.keys(counts)])].filter((id) => counts[id]);
  if (ids.length === 0) return <span class="muted">{empty}</span>;
  const describe = (id: string) => {
    const unit = units.find((candidate) => candidate.id === id);
    return `${counts[id]} ${(counts[id] !== 1 && unit?.plural) || unit?.name || id}`;
  };
  return (
    <span class="force-line" role="img" aria-label={ids.map(describe).join(", ")}>
      {ids.map((id) => (
        <span key={id} title={describe(id)}>
          {counts[id]}
          <Silhouette unit={id} size={size} tight />
        </span>
      ))}
    </span>
  );
}
