import { useId, useState } from "preact/hooks";
import { messageOf, Refused } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { forecast } from "../../table/forecast";
import { type Table, useEntry, useTable } from "../../table/useTable";
import { Button, Chip, Icon, Notice, Roundel, Segmented, Sheet } from "../../ui";
import { DescribeSheet } from "../banker/BoardFacts";
import { TerritorySearch } from "../game/TerritoryList";
import { Told } from "../game/Told";
import { blanksIn, hasBlanks } from "./Blanks";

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
          (leads || (likely.length > 0 && !state.briefing)) && (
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
          lands={capturable(table)}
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
      <button type="button" aria-describedby={worth} onClick={onClick}>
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

/** What a capture changes, as this phone works it out. */
function foreseen(table: Table, { territory, power }: Target): string[] {
  const { state, powerName, placeName } = table;
  if (state.briefing) return []; // only the service knows this edition's rules
  const after = forecast(table, state, [{ key: "", action: { type: "capture", territory, power } }]);
  const changes = (title: string, value: "production" | "ipcs") =>
    Object.entries(after.powers)
      .filter(([id, now]) => now[value] !== state.powers[id]?.[value])
      .map(([id, now]) => `${powerName(id)}: ${title} ${state.powers[id]?.[value]} to ${now[value]}`);
  return [
    `${placeName(territory)} goes to ${powerName(after.territories[territory]?.controller ?? null)}`,
    ...changes("production", "production"),
    ...changes("treasury", "ipcs"),
  ];
}

interface CaptureSheetProps {
  target: Target;
  onChange: (target: Target) => void;
  onClose: () => void;
}

function CaptureSheet({ target, onChange, onClose }: CaptureSheetProps) {
  const table = useTable();
  const { state, game, powers, preview, href, placeName, powerName, connection } = table;
  const online = connection.online.value;
  const { enter, busy } = useEntry();
  const { territory, power } = target;
  const action = { type: "capture", ...target } as const;
  const { data, error } = useFetched(() => preview(action), [territory, power, game.version, online]);
  const able = state.this_turn.acting.filter((id) => powers.get(id)?.may_enter?.includes(territory) ?? true);
  const holder = state.territories[territory]?.controller ?? null;
  const battle = state.battles.find(({ site }) => site.territory === territory)?.site.id;
  const land = table.territories.get(territory);
  const blank = !!land?.unknown?.length;
  const [describing, setDescribing] = useState(false);
  const defended = holder || table.edition.combat.doctrine?.neutrals_defend;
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
        <b>
          {holder
            ? `Held by ${powerName(holder)}`
            : land?.unknown?.includes("owner")
              ? "Holder not entered"
              : "Neutral"}
        </b>
      </div>
      {blanksIn(error).length > 0 ? (
        <p class="muted">Referee will first ask what your board shows here.</p>
      ) : error instanceof Refused && !busy ? (
        <Notice tone="warning">{messageOf(error)}</Notice>
      ) : (
        <Told
          lines={(error === undefined && data?.lines) || foreseen(table, target)}
          warnings={data?.warnings}
        />
      )}
      {blank && online && (
        <Button icon="edit" onClick={() => setDescribing(true)}>
          Fill it in, to fight for it
        </Button>
      )}
      {describing && <DescribeSheet land={land} onClose={() => setDescribing(false)} />}
      {defended && !blank && online && (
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
