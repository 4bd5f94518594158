import { Card, choices, NumberField, Select } from "../../../ui";
import type { PartProps } from "./sheet";

const WAYS = choices({
  rules: "Only as the rules say",
  cities: "By holding victory cities",
  rounds: "By income gained, after a last round",
  table: "The table names the winner",
});

/** How a game on this sheet is won, for a board on which the rules' own ways fall short. */
export function Victory({ sheet, change, locked }: PartProps) {
  const { victory } = sheet;
  const cities = sheet.territories.filter(({ victory_city }) => victory_city).length;
  return (
    <Card>
      <Select
        label="How it is won"
        disabled={locked}
        options={WAYS}
        value={victory?.by ?? "rules"}
        onChange={(by) => change({ ...sheet, victory: by === "rules" ? null : { by, count: null } })}
      />
      {victory && victory.by !== "table" && (
        <NumberField
          key={victory.by}
          label={victory.by === "cities" ? "Victory cities to win" : "Last round"}
          hint={victory.by === "cities" ? `The sheet has ${cities}. Name them under Territories.` : undefined}
          range={[1, 999]}
          readOnly={locked}
          value={victory.count ?? null}
          onChange={(count) => change({ ...sheet, victory: { ...victory, count } })}
        />
      )}
    </Card>
  );
}
