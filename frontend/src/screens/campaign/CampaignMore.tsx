import { useState } from "preact/hooks";
import { counted } from "../../table/names";
import { useFromGame } from "../../table/useFromGame";
import { Card, choices, Pending, Row, Segmented, Sheet, TextField } from "../../ui";
import { Revoke } from "../shared/game/Revoke";
import { ThisGame } from "../shared/game/ThisGame";
import { Seats } from "../shared/seats/Seats";
import { KeepTemplate } from "../shared/setup/KeepTemplate";
import { Frame } from "./Frame";
import { SeatingSheet } from "./Seating";
import { useCampaign, useOrder } from "./useCampaign";

export function CampaignMore() {
  const { game, href } = useCampaign();
  const [saving, setSaving] = useState(false);
  return (
    <Frame tab="more">
      <Card title="The table">
        {game.role !== "spectator" && (
          <Row icon="qr" title="Invite" detail="Players and spectators" href={href("/invite")} />
        )}
        <Row icon="clock" title="Clock and pause" detail="With notes and photos" href={href("/clock")} />
        <Row
          icon="share"
          title="Save as a template"
          detail="The set-up, to start other games from"
          onClick={() => setSaving(true)}
        />
      </Card>
      <Seats Editor={SeatingSheet} />
      <Revoke />
      <ThisGame Finish={FinishCampaign} />
      <Card title="The dice">
        <p class="muted small">
          Keep this hash of the seed. Once the game is finished, <code>referee verify</code> rechecks every
          roll in its export against it.
        </p>
        <code class="seed-hash small">{game.seed_hash}</code>
      </Card>
      <Card>
        <Row icon="back" title="All games" detail="Leave this one as it stands" href="/" />
      </Card>
      {saving && <TemplateSheet onClose={() => setSaving(false)} />}
    </Frame>
  );
}

function TemplateSheet({ onClose }: { onClose: () => void }) {
  const { game, state } = useCampaign();
  const fetched = useFromGame("/api/v1/games/{id}/template/", [game.version]);
  const [name, setName] = useState(state.options.scenario ?? "");
  const template = fetched.data && name.trim() ? { ...fetched.data, name: name.trim() } : undefined;
  const bar = <KeepTemplate template={template} onKept={onClose} />;
  return (
    <Sheet title="Save as a template" onClose={onClose} bar={bar}>
      <TextField label="Name" maxLength={60} value={name} onChange={setName} />
      {fetched.data ? (
        <p class="muted">
          It holds the opening figures and {counted(fetched.data.orders.length, "entry", "entries")} made
          during the set-up, but no secret. Referee keeps a copy, in case this phone loses it.
        </p>
      ) : (
        <Pending fetched={fetched} />
      )}
    </Sheet>
  );
}

const WAYS = choices({ victory: "Victory", concession: "Concession", time: "Time" });
const WINNERS = choices({ axis: "Axis", allies: "Allies", draw: "A draw" });

function FinishCampaign({ onClose }: { onClose: () => void }) {
  const { enter, busy } = useOrder();
  const [winner, setWinner] = useState<string | null>(null);
  const [by, setBy] = useState<"victory" | "concession" | "time">("victory");
  const finish = async () => {
    await enter(winner === "draw" ? { type: "finish", by: "draw" } : { type: "finish", by, winner });
    onClose();
  };
  const main = { text: "Finish", icon: "flag", disabled: !winner, busy, onClick: finish } as const;
  return (
    <Sheet title="Finish the game" onClose={onClose} main={main}>
      <Segmented label="Who wins" options={WINNERS} value={winner} onChange={setWinner} />
      {winner !== "draw" && <Segmented label="By" options={WAYS} value={by} onChange={setBy} />}
      <p class="muted small">
        This discloses every faction's secrets and the dice's seed, so every player is asked to agree.
      </p>
    </Sheet>
  );
}
