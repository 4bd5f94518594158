import type { Api } from "../../api/types";
import { Card, Chip } from "../../ui";
import { FACTIONS, PARTS } from "../shared/campaignWords";
import { Paged } from "../shared/game/Paged";
import { runs } from "../shared/runs";
import { Frame } from "./Frame";
import { Outcome } from "./Outcome";
import { useCampaign } from "./useCampaign";
import "../shared/game/log.css";

type Entry = Api<"CampaignLogEntry">;

export function CampaignLog() {
  const { connection, roundName } = useCampaign();
  const load = (before?: number) => connection.courier.logPage(before);
  const turnOf = ({ round, turn }: Entry) => `${roundName(round)} · ${PARTS[turn]}`;
  return (
    <Frame tab="log">
      <Paged load={load}>
        {(entries) =>
          runs(entries, turnOf).map(({ title, items }) => (
            <Card key={items.at(-1)?.version} title={title}>
              {items.map((entry) => (
                <Logged key={entry.version} entry={entry} />
              ))}
            </Card>
          ))
        }
      </Paged>
    </Frame>
  );
}

function Logged({ entry }: { entry: Entry }) {
  const { version, action, lines, consent, undone_by, seat, dice } = entry;
  const time = new Date(entry.at).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  return (
    <article class="log-entry" aria-label={lines[0]} data-undone={undone_by !== null || undefined}>
      <div class="log-headline">
        <h3>{lines[0]}</h3>
      </div>
      <div class="log-marks cluster">
        {action?.type === "sealed_order" && <Chip icon="eye">Sealed: {FACTIONS[action.faction]}</Chip>}
        {dice?.hidden ? <Chip icon="dice">Secret dice</Chip> : null}
        {consent && (
          <Chip tone="good" icon="check">
            Agreed by {consent}
          </Chip>
        )}
        {undone_by !== null && <Chip icon="undo">Undone by entry {undone_by}</Chip>}
      </div>
      <Outcome of={entry} headed brief />
      <p class="muted small">
        {[`Entry ${version}`, seat && `Entered by ${seat}`, time].filter(Boolean).join(" · ")}
      </p>
    </article>
  );
}
