import { useState } from "preact/hooks";
import type { Api } from "../../../../api/types";
import { counted, search, searchableZones } from "../../../../table/names";
import { type Table, useTable } from "../../../../table/useTable";
import { Card, choices, Icon, Roundel, Row, SearchField, Segmented } from "../../../../ui";
import type { Draft } from "./draft";
import { fields, mayBeCoastal } from "./roster";
import { whyNoBattle } from "./waters";

const MOST_SHOWN = 12;
export const KINDS = choices({ land: "Land", sea: "Sea", amphibious: "Amphibious" });

export interface StepProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

function targets(table: Table, { power, kind }: Draft, typed: string): Api<"Territory">[] {
  const { state, board, territories, edition, allied } = table;
  const partisans = edition.units.filter(({ stationary, domain }) => stationary && domain === "land");
  const likely = (state.this_turn.likely_targets[power] ?? []).flatMap((id) => territories.get(id) ?? []);
  const open = [...new Set([...likely, ...board.territories])].filter(
    ({ id, original_owner: owner, unknown }) => {
      const holder = state.territories[id]?.controller;
      const hunted = owner && !allied(owner, power) && partisans.some((unit) => fields(table, owner, unit));
      const unclaimed = edition.combat.doctrine.neutrals_defend || unknown.includes("owner");
      return (
        (holder ? !allied(holder, power) || hunted : unclaimed) &&
        (kind === "land" || mayBeCoastal(table, id))
      );
    },
  );
  if (typed) return search(open, typed);
  const overland = ({ adjacent }: Api<"Territory">) =>
    Number(
      kind === "land" && adjacent.some((id) => allied(state.territories[id]?.controller ?? null, power)),
    );
  return open.filter((land) => likely.includes(land)).sort((a, b) => overland(b) - overland(a));
}

/** Such a board does not claim to list every space. */
const isPartial = ({ powers }: Table["board"]) =>
  powers.some(({ starting_income }) => starting_income !== null);

/** A partial board takes a new territory by its name. */
function unlistedId({ board }: Table, typed: string): string | undefined {
  const words = typed
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return isPartial(board) && !search(board.territories, typed).length
    ? words?.join("-").slice(0, 60)
    : undefined;
}

/** Those off the power's own coasts come first. */
function waters(table: Table, { power }: Draft, typed: string): Api<"SeaZone">[] {
  if (typed) return search(searchableZones(table), typed);
  const { board, state } = table;
  const home = board.sea_zones.filter(({ adjacent }) =>
    adjacent.some((id) => state.territories[id]?.controller === power),
  );
  const near = board.sea_zones.filter(({ id }) => home.some(({ adjacent }) => adjacent.includes(id)));
  return [...new Set([...home, ...near])];
}

/** Who attacks, how, and where. */
export function Where({ draft, change, onChosen }: StepProps & { onChosen: () => void }) {
  const table = useTable();
  const { state, board, powerName, territories } = table;
  const [typed, setTyped] = useState("");
  const choose = (place: Partial<Draft>) => {
    change(place);
    onChosen();
  };
  const attack = (territory: string) =>
    choose(territory === draft.territory ? {} : { territory, zone: undefined, seaBattleFirst: false });
  // A battle that names no zone could not stop a second one there, nor a bombardment from it.
  const zonesUnknown = board.sea_zones.length === 0 || isPartial(board);
  const sails = (power: string) => state.powers[power]?.has_treasury;
  const rows =
    draft.kind === "sea"
      ? waters(table, draft, typed).map(({ id, name, adjacent }) => (
          <Row
            key={id}
            title={name}
            detail={
              whyNoBattle(table, id) ??
              adjacent.flatMap((space) => territories.get(space)?.name ?? []).join(", ")
            }
            onClick={() => choose({ zone: id, seaBattleFirst: false })}
          />
        ))
      : targets(table, draft, typed).map(({ id, name, ipc, victory_city, unknown }) => {
          const holder = state.territories[id]?.controller ?? null;
          const facts = [
            !unknown.includes("owner") && powerName(holder),
            !unknown.includes("ipc") && counted(ipc, "IPC"),
            victory_city,
          ];
          return (
            <Row
              key={id}
              art={holder ? <Roundel power={holder} /> : <Icon name="flag" size={32} />}
              title={name}
              detail={facts.filter(Boolean).join(" · ")}
              onClick={() => attack(id)}
            />
          );
        });
  const unlisted = draft.kind !== "sea" && unlistedId(table, typed);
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
        hint={
          draft.kind === "sea" && !zonesUnknown ? "By its name, or by a territory on its coast" : undefined
        }
        value={typed}
        onChange={setTyped}
      />
      <Card title={typed ? "Found" : "Likely targets"}>
        {draft.kind === "sea" && zonesUnknown && !typed && (
          <Row
            art={<Icon name="map" />}
            title="Skip the sea zone"
            onClick={() => choose({ zone: undefined })}
          />
        )}
        {rows.slice(0, MOST_SHOWN)}
        {unlisted && (
          <Row
            art={<Icon name="plus" />}
            title={typed.trim()}
            detail="Not listed yet: attack it under this name"
            onClick={() => attack(unlisted)}
          />
        )}
        {rows.length === 0 && !unlisted && (
          <p class="muted">{typed ? "Nothing to attack has that name." : "Search for it by name."}</p>
        )}
      </Card>
    </>
  );
}
