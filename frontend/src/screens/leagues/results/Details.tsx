import type { Api } from "../../../api/types";
import { capitalized, counted } from "../../../table/names";
import { Fold, Folds, NumberField, Segmented, Select, TextField } from "../../../ui";
import { SIDES } from "../words";
import type { FieldsProps } from "./GameFields";

const SEASONS = ["spring", "summer", "fall", "winter"] as const;
const YEARS = Array.from({ length: 12 }, (_, index) => 1939 + index);
const TURNS = YEARS.flatMap((year) => SEASONS.map((season) => ({ season, year })));

export type Fallen = Pick<Api<"GameOutcome">, "germany_fell" | "japan_fell">;

const named = (turn: Api<"SeasonOfWar">) => `${capitalized(turn.season)} ${turn.year}`;

/** A World at War is scored by when the Axis powers surrender. */
export function Surrenders({ game, set }: { game: Fallen; set: (change: Fallen) => void }) {
  const fell = (field: keyof Fallen, label: string) => {
    const now = game[field];
    const turns = new Map([...TURNS, ...(now ? [now] : [])].map((turn) => [named(turn), turn]));
    return (
      <Select
        label={label}
        options={[
          { value: "", label: "Never" },
          ...[...turns.keys()].map((name) => ({ value: name, label: name })),
        ]}
        value={now ? named(now) : ""}
        onChange={(name) => set({ [field]: turns.get(name) ?? null })}
      />
    );
  };
  return (
    <div class="columns">
      {fell("germany_fell", "Germany fell")}
      {fell("japan_fell", "Japan fell")}
    </div>
  );
}

/** What a result can do without. */
export function Details({ game, set, asksScenario }: FieldsProps & { asksScenario: boolean }) {
  const { bid = null, rounds = null, cities = {}, production = {}, options = [] } = game;
  const bySide = (field: "cities" | "production") => (
    <div class="columns">
      {SIDES.map((side) => {
        const { [side]: value = null, ...other } = game[field] ?? {};
        return (
          <NumberField
            key={side}
            label={`${capitalized(side)} ${field === "production" ? "income" : field}`}
            min={0}
            max={9999}
            value={value}
            onChange={(typed) => set({ [field]: typed === null ? other : { ...other, [side]: typed } })}
          />
        );
      })}
    </div>
  );
  const filled = (counts: object) => Object.keys(counts).length > 0;
  return (
    <Folds>
      <Fold
        title="Bid and rounds"
        set={[bid !== null && `bid ${bid}`, rounds !== null && counted(rounds, "round")]}
      >
        <div class="columns">
          <NumberField
            label="Bid"
            min={0}
            max={9999}
            value={bid}
            onChange={(bid) => set({ bid, bid_side: bid === null ? null : (game.bid_side ?? "allies") })}
          />
          <NumberField
            label="Rounds"
            min={0}
            max={9999}
            value={rounds}
            onChange={(rounds) => set({ rounds })}
          />
        </div>
        {bid !== null && (
          <Segmented
            label="The bid went to"
            options={SIDES.map((side) => ({ value: side, label: `The ${capitalized(side)}` }))}
            value={game.bid_side}
            onChange={(bid_side) => set({ bid_side })}
          />
        )}
      </Fold>
      <Fold title="Cities and income" set={[filled(cities) && "cities", filled(production) && "income"]}>
        {bySide("cities")}
        {bySide("production")}
      </Fold>
      <Fold
        title={asksScenario ? "Scenario, options and note" : "Options and note"}
        set={[asksScenario && (game.scenario ?? false), ...options, Boolean(game.note) && "a note"]}
      >
        {asksScenario && (
          <TextField
            label="Scenario"
            maxLength={60}
            value={game.scenario ?? ""}
            onChange={(scenario) => set({ scenario })}
          />
        )}
        <TextField
          label="Options"
          hint="With commas between, such as: low luck, no research"
          value={options.join(",")}
          onChange={(typed) => set({ options: typed.split(",") })}
        />
        <TextField label="Note" maxLength={200} value={game.note ?? ""} onChange={(note) => set({ note })} />
      </Fold>
    </Folds>
  );
}
