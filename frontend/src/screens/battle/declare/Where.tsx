import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { counted, search } from "../../../table/names";
import { type Table, useTable } from "../../../table/useTable";
import { Card, Icon, Roundel, Row, SearchField, Segmented } from "../../../ui";
import type { Draft, Kind } from "./draft";

const MOST_SHOWN = 12;
export const KINDS: { value: Kind; label: string }[] = [
  { value: "land", label: "Land" },
  { value: "sea", label: "Sea" },
  { value: "amphibious", label: "Amphibious" },
];

export interface StepProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

function targets(table: Table, { power, kind }: Draft, typed: string): Api<"Territory">[] {
  const { state, board, territories, seaZones, allied } = table;
  const likely = (state.this_turn.likely_targets[power] ?? []).flatMap((id) => territories.get(id) ?? []);
  const open = [...new Set([...likely, ...board.territories])].filter(({ id, adjacent }) => {
    const holder = state.territories[id]?.controller;
    return (
      holder && !allied(holder, power) && (kind === "land" || adjacent.some((space) => seaZones.has(space)))
    );
  });
  if (typed) return search(open, typed);
  const overland = ({ adjacent }: Api<"Territory">) =>
    Number(
      kind === "land" && adjacent.some((id) => allied(state.territories[id]?.controller ?? null, power)),
    );
  return open.filter((land) => likely.includes(land)).sort((a, b) => overland(b) - overland(a));
}

/** Those off the power's own coasts come first. */
function waters({ board, state }: Table, { power }: Draft, typed: string): Api<"SeaZone">[] {
  if (typed) return search(board.sea_zones, typed);
  const home = board.sea_zones.filter(({ adjacent }) =>
    adjacent.some((id) => state.territories[id]?.controller === power),
  );
  const near = board.sea_zones.filter(({ id }) => home.some(({ adjacent }) => adjacent.includes(id)));
  return [...new Set([...home, ...near])];
}

/** Who attacks, how, and where. */
export function Where({ draft, change, onChosen }: StepProps & { onChosen: () => void }) {
  const table = useTable();
  const { state, powerName, territories } = table;
  const [typed, setTyped] = useState("");
  const choose = (place: Partial<Draft>) => {
    change(place);
    onChosen();
  };
  const sails = (power: string) => state.powers[power]?.has_treasury;
  const rows =
    draft.kind === "sea"
      ? waters(table, draft, typed).map(({ id, name, adjacent }) => (
          <Row
            key={id}
            title={name}
            detail={adjacent.flatMap((space) => territories.get(space)?.name ?? []).join(", ")}
            onClick={() => choose({ zone: id })}
          />
        ))
      : targets(table, draft, typed).map(({ id, name, ipc, victory_city }) => {
          const holder = state.territories[id]?.controller ?? "";
          return (
            <Row
              key={id}
              art={<Roundel power={holder} />}
              title={name}
              detail={[powerName(holder), counted(ipc, "IPC"), victory_city].filter(Boolean).join(" · ")}
              onClick={() => choose({ territory: id, zone: undefined })}
            />
          );
        });
  return (
    <>
      {state.this_turn.acting.length > 1 && (
        <Segmented
          label="Attacker"
          options={state.this_turn.acting.map((value) => ({ value, label: powerName(value) }))}
          value={draft.power}
          onChange={(power) =>
            change({ power, overland: {}, paratroopers: {}, ...(!sails(power) && { kind: "land" }) })
          }
        />
      )}
      {sails(draft.power) && (
        <Segmented
          label="Kind of battle"
          hideLabel
          options={KINDS}
          value={draft.kind}
          onChange={(kind) => change({ kind })}
        />
      )}
      <SearchField
        label={draft.kind === "sea" ? "Search sea zones" : "Search territories"}
        value={typed}
        onChange={setTyped}
      />
      <Card title={typed ? "Found" : "Likely targets"}>
        {draft.kind === "sea" && !typed && (
          <Row
            art={<Icon name="map" />}
            title="Skip the sea zone"
            onClick={() => choose({ zone: undefined })}
          />
        )}
        {rows.slice(0, MOST_SHOWN)}
        {rows.length === 0 && (
          <p class="muted">{typed ? "Nothing to attack has that name." : "Search for it by name."}</p>
        )}
      </Card>
    </>
  );
}
