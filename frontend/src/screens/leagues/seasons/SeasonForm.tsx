import { useLocation } from "preact-iso";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { Button, choices, confirm, NumberField, Resumed, Segmented, Select, TextField } from "../../../ui";
import { NotFound } from "../../shared/NotFound";
import { Form } from "../account/Form";
import { useLeague, useLeagueDraft } from "../useLeague";
import { editionChoices } from "../words";

type Rules = Api<"SeasonRules">;

const SCORING = choices({ "per-game": "Points per game", total: "Total points" });

function thisYear(today: string): Rules {
  const year = today.slice(0, 4);
  return {
    name: year,
    starts: `${year}-01-01`,
    ends: `${year}-12-31`,
    scoring: "per-game",
    win: 1,
    draw: 0.5,
    loss: 0,
  };
}

/** /seasons/new adds one. */
export function SeasonForm({ season }: { season: string }) {
  const known = useLeague().league.seasons.find(({ id }) => String(id) === season);
  return known || season === "new" ? <Fields key={season} known={known} /> : <NotFound />;
}

function Fields({ known }: { known?: Api<"SeasonView"> }) {
  const { league, client, path, href, reload } = useLeague();
  const { route } = useLocation();
  const { run } = useRequest();
  const draft = useLeagueDraft(`season.${known?.id ?? "new"}`, known?.rules);
  const [rules, setRules] = draft.field("rules", known?.rules ?? thisYear(league.today));
  const [points, setPoints] = draft.field("points", {
    win: `${rules.win}`,
    draw: `${rules.draw}`,
    loss: `${rules.loss}`,
  });
  const set = (change: Partial<Rules>) => setRules({ ...rules, ...change });
  const params = { path: { ...path, season: known?.id ?? 0 } };
  const worth = (outcome: keyof typeof points) => {
    const value = Number(points[outcome].replace(",", "."));
    if (Math.abs(value) <= 100) return value;
    throw new Error(`A ${outcome} is worth a number from −100 to 100, such as 0.5.`);
  };
  const save = async () => {
    const body = { ...rules, win: worth("win"), draw: worth("draw"), loss: worth("loss") };
    const { id } = await (known
      ? client.PUT("/api/v1/leagues/{league}/seasons/{season}/", { params, body })
      : client.POST("/api/v1/leagues/{league}/seasons/", { params: { path }, body }));
    draft.forget();
    reload();
    route(href(`?season=${id}`), true);
  };
  const remove = () =>
    run(async () => {
      const body = "Its table goes. Its results and the ratings stay.";
      if (!(await confirm({ title: "Delete this season?", body, action: "Delete", danger: true }))) return;
      await client.DELETE("/api/v1/leagues/{league}/seasons/{season}/", { params });
      reload();
      route(href("/more"), true);
    });
  const pointsFor = (outcome: keyof typeof points, label: string) => (
    <TextField
      label={label}
      required
      inputMode="decimal"
      value={points[outcome]}
      onChange={(typed) => setPoints({ ...points, [outcome]: typed })}
    />
  );
  return (
    <Form
      title={known ? "Season's rules" : "New season"}
      subtitle={league.rules.name}
      back={href(known && `?season=${known.id}`)}
      action={known ? "Save" : "Add the season"}
      onSubmit={save}
    >
      <Resumed draft={draft} />
      <TextField label="Name" required maxLength={60} value={rules.name} onChange={(name) => set({ name })} />
      <div class="columns">
        <TextField
          label="First day"
          type="date"
          required
          value={rules.starts}
          onChange={(starts) => set({ starts })}
        />
        <TextField
          label="Last day"
          type="date"
          required
          value={rules.ends}
          onChange={(ends) => set({ ends })}
        />
      </div>
      <Select
        label="Games of"
        options={[{ value: "" as const, label: "Every edition" }, ...editionChoices()]}
        value={rules.edition ?? ""}
        onChange={(edition) => set({ edition: edition || null })}
      />
      <Segmented
        label="Rank by"
        options={SCORING}
        value={rules.scoring}
        onChange={(scoring) => set({ scoring })}
      />
      <div class="columns">
        {pointsFor("win", "Win")}
        {pointsFor("draw", "Draw")}
        {pointsFor("loss", "Loss")}
      </div>
      <NumberField
        label="Minimum games"
        hint="Players with fewer are listed last, without a rank."
        placeholder="None"
        min={0}
        max={999}
        value={rules.minimum_games || null}
        onChange={(games) => set({ minimum_games: games ?? 0 })}
      />
      <NumberField
        label="Cap per opponent"
        hint="Later games against the same opponent do not count."
        placeholder="None"
        min={1}
        max={999}
        value={rules.cap_per_opponent ?? null}
        onChange={(cap_per_opponent) => set({ cap_per_opponent })}
      />
      {known && (
        <Button variant="quiet" icon="trash" onClick={remove}>
          Delete the season
        </Button>
      )}
    </Form>
  );
}
