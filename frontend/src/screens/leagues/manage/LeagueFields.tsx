import type { Api } from "../../../api/types";
import { Card, Fold, Folds, NumberField, Switch, TextField } from "../../../ui";

type Rules = Api<"LeagueRules">;

export const USUAL_LEAGUE = {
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
  return (
    <>
      <TextField
        label="Name"
        required
        maxLength={60}
        value={rules.name}
        onChange={(name) => onChange({ ...rules, name })}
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
