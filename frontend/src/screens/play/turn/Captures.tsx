import { useId, useState } from "preact/hooks";
import { useEntry, useTable } from "../../../table/useTable";
import { Button, Chip, Icon, Roundel, Sheet } from "../../../ui";
import { DescribeSheet } from "../banker/BoardFacts";
import { hasBlanks } from "../frame/Blanks";
import { TerritorySearch } from "../frame/TerritoryList";
import { CaptureButton, Capturing, capturable, Holder, type Target } from "./Capturing";

/** Each acting power's likely targets, and a search for the rest. */
export function Captures() {
  const table = useTable();
  const { state, powerName, href } = table;
  const [target, setTarget] = useState<Target>();
  const [searching, setSearching] = useState(false);
  const [adding, setAdding] = useState(false);
  const pick = (picked: Target) => {
    setSearching(false);
    setTarget(picked);
  };
  return (
    <>
      {state.this_turn.acting.map((power) => {
        const leads = power === state.turn;
        const title = leads ? "Mark a capture" : `Captures by ${powerName(power)}`;
        const likely = state.this_turn.likely_targets[power] ?? [];
        return (
          (leads || (likely.length > 0 && !state.powers[power]?.has_treasury)) && (
            <section key={power} class="stack section" aria-label={title}>
              <div class="spread">
                <h2 class="eyebrow">{title}</h2>
                {leads && (
                  <div class="section-links">
                    <Button variant="quiet" icon="map" href={href("/map")}>
                      Map
                    </Button>
                    <Button variant="quiet" icon="search" onClick={() => setSearching(true)}>
                      Search
                    </Button>
                  </div>
                )}
              </div>
              {leads && <Taken />}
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
        {hasBlanks(table) && (
          <Button icon="plus" onClick={() => setAdding(true)}>
            Add one that is not listed
          </Button>
        )}
        <TerritorySearch
          lands={table.board.territories.filter((land) => capturable(table, land))}
          onPick={({ id }) => pick({ territory: id, power: state.turn })}
        />
      </Sheet>
      {adding && (
        <DescribeSheet
          onDone={(territory) => pick({ territory, power: state.turn })}
          onClose={() => setAdding(false)}
        />
      )}
      {target && table.territories.has(target.territory) && (
        <CaptureSheet target={target} onChange={setTarget} onClose={() => setTarget(undefined)} />
      )}
    </>
  );
}

function TargetButton({ id, onClick }: { id: string; onClick: () => void }) {
  const { territories, state } = useTable();
  const worth = useId();
  const land = territories.get(id);
  const holder = state.territories[id]?.controller;
  return (
    <div class="target">
      <button class="tile" type="button" aria-describedby={worth} onClick={onClick}>
        {land?.name.split(/(\/)/).map((part) =>
          part === "/" ? (
            <>
              /<wbr />
            </>
          ) : (
            part
          ),
        )}
      </button>
      {holder ? <Roundel power={holder} size={22} /> : <Icon name="flag" size={22} />}
      <span class="target-worth muted" id={worth}>
        {land?.victory_city && <Icon name="star" size={13} label="Victory city" />}
        {land?.unknown?.includes("ipc") ? "?" : land?.ipc}
      </span>
    </div>
  );
}

/** This turn's captures, where the player who marked them is looking. */
function Taken() {
  const { state, unsent, placeName } = useTable();
  const waiting = unsent.flatMap(({ action }) => (action.type === "capture" ? action.territory : []));
  if (state.this_turn.captured.length === 0) return null;
  return (
    <fieldset class="cluster" aria-label="Taken this turn">
      {state.this_turn.captured.map((id) => (
        <Chip key={id} tone={waiting.includes(id) ? "warning" : "accent"} icon="flag">
          {placeName(id)}
          {waiting.includes(id) && ", not sent"}
        </Chip>
      ))}
    </fieldset>
  );
}

interface CaptureSheetProps {
  target: Target;
  onChange: (target: Target) => void;
  onClose: () => void;
}

function CaptureSheet({ target, onChange, onClose }: CaptureSheetProps) {
  const { state, placeName } = useTable();
  const entry = useEntry();
  const { territory, power } = target;
  const bar = <CaptureButton target={target} entry={entry} onDone={onClose} />;
  return (
    <Sheet title={placeName(territory)} power={power} bar={bar} onClose={onClose}>
      <Holder territory={territory} controller={state.territories[territory]?.controller ?? null} />
      <Capturing target={target} busy={entry.busy} onChange={onChange} />
    </Sheet>
  );
}
