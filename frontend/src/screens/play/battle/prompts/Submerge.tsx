import type { Api } from "../../../../api/types";
import { sum } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { Button, Silhouette, StepperRow } from "../../../../ui";
import { groupInWords } from "../Pieces";
import type { Asking } from "./asking";

export function Submerge({ prompt, draft, send, busy }: Asking<Api<"SubmergePrompt">>) {
  const names = useTable();
  const { submarines, withdraw } = prompt;
  const [counts, setCounts] = draft.field(
    "counts",
    submarines.map(() => 0),
  );
  const verb = withdraw ? "Withdraw" : "Submerge";
  const all = sum(submarines.map(({ count }) => count));
  const leaving = submarines.map((group, at) => ({ ...group, count: counts[at] ?? 0 }));
  return (
    <>
      {withdraw && <p class="muted small">{prompt.text}</p>}
      {all > 1 && (
        <div class="prompt-body">
          {submarines.map((group, at) => (
            <StepperRow
              key={at}
              power={group.power}
              art={<Silhouette unit={group.unit} size={24} />}
              title={`${verb} some`}
              detail={`${names.powerName(group.power)}: ${groupInWords(names, group)}`}
              label={`submarines of ${names.powerName(group.power)} leaving`}
              value={counts[at] ?? 0}
              max={group.count}
              onChange={(count) => setCounts(counts.with(at, count))}
            />
          ))}
        </div>
      )}
      <div class="action-bar">
        <Button busy={busy} onClick={() => send({ type: "submerge", submarines })}>
          {all > 1 ? `${verb} all` : verb}
        </Button>
        <Button variant="primary" busy={busy} onClick={() => send({ type: "submerge", submarines: leaving })}>
          {sum(counts) ? `${verb} ${sum(counts)} of ${all}` : "Stay and fight"}
        </Button>
      </div>
    </>
  );
}
