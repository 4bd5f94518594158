import type { Api, Force } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { useTable } from "../../../table/useTable";
import { byName, NumberField, Resumed, Select, Sheet, Switch, TextField } from "../../../ui";

const NEUTRAL = "neutral";

interface DescribeProps {
  /** Without it, a territory that the board does not list. */
  land?: Api<"Territory">;
  /** What was searched for, and not found. */
  searched?: string;
  onDone?: (territory: string) => void;
  onClose: () => void;
}

/** A territory as it is printed, and as it stood at set-up. */
export function DescribeSheet({ land, searched = "", onDone, onClose }: DescribeProps) {
  const { board } = useTable();
  const draft = useGameDraft(`printed.${land?.id ?? ""}`, searched || null);
  const { enter, busy } = useDraftEntry(draft);
  const knows = (fact: "ipc" | "owner") => land && !land.unknown?.includes(fact);
  const [name, setName] = draft.field(
    "name",
    searched.trim().split(" ").map(capitalized).join(" ").slice(0, 60),
  );
  const [ipc, setIpc] = draft.field("ipc", knows("ipc") ? (land?.ipc ?? null) : null);
  const [owner, setOwner] = draft.field("owner", knows("owner") ? (land?.controller ?? NEUTRAL) : "");
  const [factory, setFactory] = draft.field("factory", land?.factory ?? false);
  const [region, setRegion] = draft.field("region", "elsewhere");
  const owners = [
    { value: "", label: "Choose…", disabled: true },
    ...byName(board.powers),
    { value: NEUTRAL, label: "Neutral" },
  ];
  const regions = [...new Set([...board.territories.map((each) => each.region), "elsewhere"])].sort();
  const save = async () => {
    const which = land ? { territory: land.id } : { name: name.trim(), region };
    const delivery = await enter({ type: "describe_territory", ...which, ipc, owner, factory });
    if (!delivery) return;
    onClose();
    const events = delivery.status === "done" ? delivery.answer.events : [];
    for (const event of events) if (event.type === "territory_described") onDone?.(event.land.id);
  };
  const main = {
    text: land ? "Save" : "Add to the board",
    busy,
    disabled: ipc === null || !owner || !(land || name.trim()),
    onClick: save,
  };
  return (
    <Sheet title={land ? `${land.name}, as printed` : "Add a territory"} main={main} onClose={onClose}>
      <Resumed draft={draft} />
      {!land && <TextField label="Name" value={name} onChange={setName} maxLength={60} />}
      <NumberField label="Printed value" min={0} max={99} value={ipc} onChange={setIpc} />
      <Select label="Held at set-up by" options={owners} value={owner} onChange={setOwner} />
      {!land && (
        <Select
          label="Region"
          options={regions.map((value) => ({ value, label: capitalized(value.replaceAll("-", " ")) }))}
          value={region}
          onChange={setRegion}
        />
      )}
      <Switch label="A factory at set-up" checked={factory} onChange={setFactory} />
    </Sheet>
  );
}

/** What units cost one power, by its set-up chart. */
export function CostsSheet({ power, onClose }: { power: string; onClose: () => void }) {
  const { edition, state, powerName } = useTable();
  const draft = useGameDraft(`costs.${power}`);
  const { enter, busy } = useDraftEntry(draft);
  const [typed, setTyped] = draft.field<Record<string, number | null>>("typed", {});
  const costs = Object.fromEntries(Object.entries(typed).filter(([, cost]) => cost)) as Force;
  const save = async () => (await enter({ type: "set_costs", power, costs })) && onClose();
  const main = { text: "Save", busy, disabled: Object.keys(costs).length === 0, onClick: save };
  return (
    <Sheet title={`Costs: ${powerName(power)}`} power={power} main={main} onClose={onClose}>
      <p class="muted small">As on its set-up chart, before any technology. What you leave empty stays.</p>
      <Resumed draft={draft} />
      <div class="blank-words">
        {edition.units.map(({ id, name }) => (
          <NumberField
            key={id}
            label={capitalized(name)}
            placeholder={`${state.powers[power]?.prices[id] ?? "?"}`}
            min={1}
            max={999}
            value={typed[id] ?? null}
            onChange={(cost) => setTyped({ ...typed, [id]: cost })}
          />
        ))}
      </div>
    </Sheet>
  );
}
