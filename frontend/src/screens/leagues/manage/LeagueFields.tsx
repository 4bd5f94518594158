import type { Api } from "../../../api/types";
import { Card, Fold, Folds, NumberField, Select, Switch, TextField } from "../../../ui";

type Rules = Api<"LeagueRules">;

const PHONES_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export const USUAL_LEAGUE = {
  time_zone: PHONES_ZONE,
  name: "",
  public: false,
  rating_start: 1500,
  rating_k: 32,
  provisional_games: 5,
};

export function LeagueFields({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  const number = (name: "rating_start" | "rating_k" | "provisional_games") => ({
    required: true,
    value: rules[name] ?? null,
    onChange: (value: number | null) => onChange({ ...rules, [name]: value ?? undefined }),
  });
  const { rating_start = USUAL_LEAGUE.rating_start, rating_k = USUAL_LEAGUE.rating_k } = rules;
  const zones = [
    ...new Set([PHONES_ZONE, rules.time_zone ?? "UTC", "UTC", ...Intl.supportedValuesOf("timeZone")]),
  ];
  return (
    <>
      <TextField
        label="Name"
        required
        maxLength={60}
        value={rules.name}
        onChange={(name) => onChange({ ...rules, name })}
      />
      <Select
        label="Time zone"
        hint="A game belongs to the day on which it ends here."
        options={zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }))}
        value={rules.time_zone ?? undefined}
        onChange={(time_zone) => onChange({ ...rules, time_zone })}
      />
      <Card>
        <Switch
          label="Public"
          detail="Anybody can read its players, results and tables. Joining still takes an invitation"
          checked={Boolean(rules.public)}
          onChange={(on) => onChange({ ...rules, public: on })}
        />
      </Card>
      <Folds>
        <Fold title="Ratings" set={[`Elo from ${rating_start}`, `K = ${rating_k}`]}>
          <NumberField label="Starting rating" min={0} max={5000} {...number("rating_start")} />
          <NumberField
            label="K"
            hint="The most that one game moves a rating."
            min={1}
            max={400}
            {...number("rating_k")}
          />
          <NumberField
            label="Provisional games"
            hint="A rating is provisional until its player has this many."
            min={0}
            max={999}
            {...number("provisional_games")}
          />
        </Fold>
      </Folds>
    </>
  );
}
