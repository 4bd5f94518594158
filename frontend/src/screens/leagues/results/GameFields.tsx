import { useState } from "preact/hooks";
import { useFetched } from "../../../api/useFetched";
import { capitalized } from "../../../table/names";
import { choices, Segmented, Select, Switch, TextField } from "../../../ui";
import { fetchScenario, useAllScenarios } from "../../shared/setup/scenarios";
import { type Edition, editionChoices, gameName, type Played, SIDES } from "../words";
import { Details, Surrenders } from "./Details";
import { TeamFields } from "./TeamFields";
import { ENDINGS } from "./telling";

/** A result as it is being typed. `winner` is undefined until it is chosen. */
export type Entered = Omit<Played, "winner"> & Partial<Pick<Played, "winner">>;

export interface FieldsProps {
  game: Entered;
  set: (change: Partial<Entered>) => void;
}

const WINNERS = choices({ axis: "Axis", allies: "Allies", nobody: "Nobody" });
const WITH_A_WINNER = ["victory", "concession", "time", "forfeit"] as const;
const WITHOUT = ["draw", "time", "forfeit"] as const;

/** What the service takes. Throws what is still missing. */
export function played({ winner, ...game }: Entered): Played {
  const empty = SIDES.find((side) => game[side].length === 0);
  if (empty) throw new Error(`Say who played the ${capitalized(empty)}.`);
  if (winner === undefined) throw new Error("Say who won.");
  return {
    ...game,
    winner,
    scenario: game.scenario?.trim() || null,
    note: game.note?.trim() || null,
    options: game.options?.map((option) => option.trim()).filter(Boolean),
  };
}

export function GameFields({ game, onChange }: { game: Entered; onChange: (game: Entered) => void }) {
  const set = (change: Partial<Entered>) => onChange({ ...game, ...change });
  const [wasUnknown] = useState(game.sides_unknown);
  const all = useAllScenarios().data ?? [];
  const scenariosOf = (edition: Edition) => all.filter((one) => one.edition === edition).map(({ id }) => id);
  const scenarios = scenariosOf(game.edition);
  const [first] = scenarios;
  const board = useFetched(async () => (first ? (await fetchScenario(first)).board : null), [first]).data;
  const endings = (winner: Entered["winner"]): readonly NonNullable<Played["ended_by"]>[] =>
    winner === null ? WITHOUT : WITH_A_WINNER;
  const setWinner = (winner: Played["winner"]) =>
    set({ winner, ended_by: endings(winner).find((way) => way === game.ended_by) ?? endings(winner)[0] });
  const setEdition = (edition: Edition) => {
    const [only, ...others] = scenariosOf(edition);
    set({ edition, scenario: others.length > 0 ? null : only, germany_fell: null, japan_fell: null });
  };
  // An imported result may name a scenario in its own words.
  const offered = [...new Set([...scenarios, game.scenario ?? "", ""])];
  return (
    <>
      <Select label="Game" options={editionChoices()} value={game.edition} onChange={setEdition} />
      <TextField
        label="Played on"
        type="date"
        required
        value={game.date}
        onChange={(date) => set({ date })}
      />
      {scenarios.length > 1 && (
        <Select
          label="Scenario"
          options={offered.map((id) => ({
            value: id,
            label: id ? gameName(game.edition, id) : "Not recorded",
          }))}
          value={game.scenario ?? ""}
          onChange={(scenario) => set({ scenario })}
        />
      )}
      {wasUnknown && (
        <Switch
          label="The sides are known"
          detail="The file did not say who played which"
          checked={!game.sides_unknown}
          onChange={(known) => set({ sides_unknown: !known })}
        />
      )}
      <TeamFields game={game} set={set} powers={board?.powers} />
      <Segmented
        label="Who won"
        options={WINNERS}
        value={game.winner === null ? "nobody" : game.winner}
        onChange={(winner) => setWinner(winner === "nobody" ? null : winner)}
      />
      {game.winner !== undefined && (
        <Select
          label="Ended by"
          options={endings(game.winner).map((value) => ({ value, label: ENDINGS[value] }))}
          value={game.ended_by}
          onChange={(ended_by) => set({ ended_by })}
        />
      )}
      {game.edition === "a-world-at-war" && <Surrenders game={game} set={set} />}
      <Details game={game} set={set} asksScenario={scenarios.length === 0} />
    </>
  );
}
