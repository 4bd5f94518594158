import { useState } from "preact/hooks";
import { useFetched } from "../../../api/useFetched";
import { capitalized } from "../../../table/names";
import { Button, Card, Chip, confirm, Empty, Pending, Row, Silhouette } from "../../../ui";
import { MOST, withEntry } from "../../shared/setup/options";
import { fetchScenario } from "../../shared/setup/scenarios";
import { Figure } from "./Figure";
import { type PartProps, withPower } from "./sheet";

/** One power's cost chart at a time, for the units of `scenario`'s edition. */
export function Costs({ sheet, change, locked, scenario }: PartProps & { scenario: string }) {
  const fetched = useFetched(() => fetchScenario(scenario), [scenario]);
  const [chosen, setChosen] = useState("");
  const power = sheet.powers.find(({ id }) => id === chosen) ?? sheet.powers[0];
  if (!power) return <Empty title="Add a power first" icon="people" />;
  if (!fetched.data) return <Pending fetched={fetched} />;

  const { edition, units } = fetched.data;
  const costs = power.costs ?? {};
  const printed = (unit: string): number | null => {
    const after = edition.priced_after[unit];
    if (!after) return units.get(unit)?.cost || null;
    const basis = costs[after.unit] ?? printed(after.unit);
    return basis && basis + after.more;
  };
  const gives = sheet.powers.some((other) => Object.keys(costs).some((unit) => !other.costs?.[unit]));
  const share = async () => {
    const title = `Give the others the costs of ${power.name}?`;
    if (!(await confirm({ title, body: "Costs that they already have stay.", action: "Fill the blanks" })))
      return;
    change({ ...sheet, powers: sheet.powers.map((one) => ({ ...one, costs: { ...costs, ...one.costs } })) });
  };
  return (
    <>
      <fieldset class="cluster" aria-label="Whose costs">
        {sheet.powers.map(({ id, name }) => (
          <Chip key={id} power={id} selected={id === power.id} onClick={() => setChosen(id)}>
            {name}
          </Chip>
        ))}
      </fieldset>
      <p class="muted small">
        {edition.units.every(({ cost }) => cost)
          ? "A cost that is left blank stays as in the rulebook."
          : "Infantry is needed to start. Any other blank is asked for the first time it matters."}
      </p>
      <Card title={`Costs for ${power.name}`} power={power.id}>
        {edition.units.map(({ id, name }) => (
          <div class="sheet-line" key={`${power.id} ${id}`}>
            <Row art={<Silhouette unit={id} />} title={capitalized(name)} />
            <Figure
              label={`Cost of ${name} for ${power.name}`}
              value={costs[id]}
              otherwise={printed(id)}
              least={1}
              most={MOST.cost}
              locked={locked}
              onChange={(cost) => change(withPower(sheet, { ...power, costs: withEntry(costs, id, cost) }))}
            />
          </div>
        ))}
      </Card>
      {!locked && gives && <Button onClick={share}>Fill the others' blanks with these</Button>}
    </>
  );
}
