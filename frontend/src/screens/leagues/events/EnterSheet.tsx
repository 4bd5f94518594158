import { useState } from "preact/hooks";
import { counted } from "../../../table/names";
import { Button, Chip, Segmented, Sheet, StepperRow, TextField } from "../../../ui";
import { type Picked, PlayerSearch } from "../PlayerPicker";
import { useLeague, useLeagueDraft } from "../useLeague";
import { useChange } from "./useChange";
import { EVENT, published, useEvent } from "./useEvent";

const KINDS = [
  { value: false, label: "Single players" },
  { value: true, label: "Teams" },
];

/** Stays open, so that a whole field is entered in one go. A single player takes one tap. */
export function EnterSheet({ onClose }: { onClose: () => void }) {
  const { client } = useLeague();
  const { event, path } = useEvent();
  const { change, busy } = useChange();
  const draft = useLeagueDraft(`entry.${event.id}`);
  const [teams, setTeams] = draft.field(
    "teams",
    event.entrants.some(({ players }) => players.length > 1),
  );
  const [team, setTeam] = draft.field<Picked[]>("team", []);
  const [name, setName] = draft.field("name", "");
  const [late_points, setLatePoints] = useState(0);
  const [picks, setPicks] = useState(0);
  const missed = published(event).length;
  const taken = new Set(
    [...event.entrants.flatMap(({ players }) => players), ...team].map(({ player }) => player),
  );
  const enter = async (players: Picked[]) => {
    const body = { entrants: [{ players, name: (teams && name.trim()) || null, late_points }] };
    if (!(await change(() => client.POST(`${EVENT}entrants/`, { params: { path }, body })))) return;
    setTeam([]);
    setName("");
  };
  const pick = (picked: Picked) => {
    if (busy) return;
    if (teams) setTeam([...team.filter((other) => other.name !== picked.name), picked]);
    else enter([picked]);
    setPicks(picks + 1);
  };
  const bar =
    teams && team.length > 0 ? (
      <Button variant="primary" busy={busy} onClick={() => enter(team)}>
        Enter the team
      </Button>
    ) : (
      <Button busy={busy} onClick={onClose}>
        Done, with {counted(event.entrants.length, "entrant")}
      </Button>
    );
  return (
    <Sheet title={missed ? "Late entry" : "Who enters?"} tall onClose={onClose} bar={bar}>
      <Segmented label="Enter" hideLabel options={KINDS} value={teams} onChange={setTeams} />
      {missed > 0 && (
        <StepperRow
          title="Points to start with"
          detail={`For ${counted(missed, "round")} missed`}
          label="points"
          max={missed}
          step={0.5}
          value={late_points}
          onChange={setLatePoints}
        />
      )}
      {missed > 0 && event.swiss_rounds && (
        <p class="muted small">
          The event stays at {counted(event.swiss_rounds, "round")}. To add one, change the rules under More.
        </p>
      )}
      {teams && (
        <TextField
          label="Team's name"
          placeholder="Its players' names"
          maxLength={60}
          value={name}
          onChange={setName}
        />
      )}
      {teams && team.length > 0 && (
        <div class="cluster">
          {team.map((member) => (
            <Chip
              key={member.name}
              icon="close"
              onClick={() => setTeam(team.filter((other) => other !== member))}
            >
              <span class="visually-hidden">Take out </span>
              {member.name}
            </Chip>
          ))}
        </div>
      )}
      <PlayerSearch
        key={picks}
        offer={({ id }) => !taken.has(id)}
        unoffered="is entered already"
        onPick={pick}
      />
    </Sheet>
  );
}
