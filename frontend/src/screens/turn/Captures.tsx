import { useState } from "preact/hooks";
import { messageOf, Refused } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { type Table, useEntry, useTable } from "../../table/useTable";
import { Button, Icon, Notice, Roundel, Segmented, Sheet } from "../../ui";
import { TerritorySearch } from "../game/TerritoryList";
import { Told } from "../game/Told";
import { unsent } from "./unsent";

interface Target {
  territory: string;
  power: string;
}

/** What the acting side does not hold, leaving out neutrals where the edition shuts them. */
function capturable({ board, state, edition, allied }: Table) {
  return board.territories.filter((land) => {
    const holder = state.territories[land.id]?.controller ?? null;
    return holder ? !allied(state.turn, holder) : edition.neutral_fee !== null && !land.impassable;
  });
}

/** Each acting power's likely targets, and a search for the rest. */
export function Captures() {
  const table = useTable();
  const { state, powerName } = table;
  const [target, setTarget] = useState<Target>();
  const [searching, setSearching] = useState(false);
  const marked = unsent(table, "capture").map(({ territory }) => territory);
  const pick = (picked: Target) => {
    setSearching(false);
    setTarget(picked);
  };
  return (
    <>
      {state.this_turn.acting.map((power) => {
        const leads = power === state.turn;
        const title = leads ? "Mark a capture" : `Captures by ${powerName(power)}`;
        const likely = state.this_turn.likely_targets[power]?.filter((id) => !marked.includes(id)) ?? [];
        return (
          (leads || likely.length > 0) && (
            <section key={power} class="stack section" aria-label={title}>
              <div class="spread">
                <h2 class="eyebrow">{title}</h2>
                {leads && (
                  <Button variant="quiet" icon="search" onClick={() => setSearching(true)}>
                    Search
                  </Button>
                )}
              </div>
              <div class="targets">
                {likely.map((territory) => (
                  <TargetButton key={territory} id={territory} onClick={() => pick({ territory, power })} />
                ))}
              </div>
            </section>
          )
        );
      })}
      <Sheet title="Which territory?" open={searching} tall onClose={() => setSearching(false)}>
        <TerritorySearch
          lands={capturable(table)}
          onPick={({ id }) => pick({ territory: id, power: state.turn })}
        />
      </Sheet>
      {target && <CaptureSheet target={target} onChange={setTarget} onClose={() => setTarget(undefined)} />}
    </>
  );
}

function TargetButton({ id, onClick }: { id: string; onClick: () => void }) {
  const { territories, state } = useTable();
  const land = territories.get(id);
  return (
    <button type="button" class="target" aria-label={land?.name} onClick={onClick}>
      <Roundel power={state.territories[id]?.controller ?? ""} size={22} />
      <span class="target-name">
        {land?.name} {land?.victory_city && <Icon name="star" size={13} />}
      </span>
      <span class="muted">{land?.ipc}</span>
    </button>
  );
}

interface CaptureSheetProps {
  target: Target;
  onChange: (target: Target) => void;
  onClose: () => void;
}

function CaptureSheet({ target, onChange, onClose }: CaptureSheetProps) {
  const { state, game, powers, preview, href, placeName, powerName } = useTable();
  const { enter, busy } = useEntry();
  const { territory, power } = target;
  const action = { type: "capture", ...target } as const;
  const { data, error } = useFetched(() => preview(action), [territory, power, game.version]);
  const able = state.this_turn.acting.filter((id) => powers.get(id)?.may_enter?.includes(territory) ?? true);
  const holder = state.territories[territory]?.controller ?? null;
  const battle = state.battles.find(({ site }) => site.territory === territory)?.site.id;
  const bar = (
    <Button
      variant="primary"
      icon="flag"
      busy={busy}
      onClick={async () => (await enter(action)) && onClose()}
    >
      Capture
    </Button>
  );
  return (
    <Sheet title={placeName(territory)} power={power} bar={bar} onClose={onClose}>
      {able.length > 1 && (
        <Segmented
          label="Taken by"
          options={able.map((id) => ({ value: id, label: powerName(id) }))}
          value={power}
          onChange={(id) => onChange({ territory, power: id })}
        />
      )}
      <div class="cluster">
        {holder && <Roundel power={holder} size={28} />}
        <b>{holder ? `Held by ${powerName(holder)}` : "Neutral"}</b>
      </div>
      {error !== undefined && !busy ? (
        <Notice tone={error instanceof Refused ? "warning" : "info"}>
          {error instanceof Refused
            ? messageOf(error)
            : "No preview without the wifi. You can still mark it."}
        </Notice>
      ) : (
        <Told lines={data?.lines ?? ["Working out what changes…"]} warnings={data?.warnings} />
      )}
      {holder && (
        <Button
          icon="swords"
          href={href(battle ? `/battle/${battle}` : `/battle?territory=${territory}&power=${power}`)}
        >
          Fight it on the battle board
        </Button>
      )}
    </Sheet>
  );
}
