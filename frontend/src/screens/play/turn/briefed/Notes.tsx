import type { Api } from "../../../../api/types";
import { useTable } from "../../../../table/useTable";
import { Card, Roundel, Row } from "../../../../ui";

const LABELS = { new: "New", due: "Due", standing: "" };

export function Notes({ title, notes }: { title: string; notes: Api<"BriefingNote">[] }) {
  if (notes.length === 0) return null;
  return (
    <Card title={title}>
      <ul class="briefing-notes">
        {notes.map(({ kind, text, rule }) => (
          <li key={text}>
            {LABELS[kind] && <b>{LABELS[kind]}: </b>}
            {text} <span class="muted small">({rule.split(": ").pop()})</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** Who is at war with whom. */
export function Standings({ enemies }: { enemies: Record<string, string[]> }) {
  const { turnOrder, powerName } = useTable();
  return (
    <Card title="Who is at war">
      {turnOrder.flat().map((power) => (
        <Row
          key={power}
          title={powerName(power)}
          detail={enemies[power]?.length ? `Against ${enemies[power].map(powerName).join(", ")}` : "Neutral"}
          art={<Roundel power={power} size={24} />}
        />
      ))}
    </Card>
  );
}
