import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer, api } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { useRequest } from "../../api/useRequest";
import { keep, recall } from "../../storage";
import { rememberGame } from "../../table/myGames";
import {
  Button,
  Card,
  Chip,
  Icon,
  Notice,
  Pending,
  Row,
  Screen,
  Sheet,
  Switch,
  TextField,
  toast,
} from "../../ui";
import { fetchScenario, useScenarios } from "../home/scenarios";
import { withNamedBidders } from "./BidForm";
import { HouseRules } from "./HouseRules";
import {
  cityCount,
  houseRulesInWords,
  type Options,
  type OptionsProps,
  researching,
  victoryInWords,
} from "./options";
import { type Preset, PresetList, SavePreset, usePresets } from "./Presets";
import { SeatsEditor } from "./SeatsEditor";
import { LONGEST_NAME, plans, type SeatDraft, split } from "./seating";
import { Trust } from "./Trust";
import { VictoryTarget } from "./VictoryTarget";

export function NewGame() {
  const { route } = useLocation();
  const scenarios = useScenarios();
  const { presets, save, remove } = usePresets();
  const [wanted, setWanted] = useState(() => recall("scenario", ""));
  const [name, setName] = useState("");
  const [mine, setMine] = useState<number | null>(1);
  // By edition, so that a look at another box loses nothing and brings none of this one's options along.
  const [allOptions, setAllOptions] = useState<Record<string, Options>>({});
  const [allSeats, setAllSeats] = useState<Record<string, SeatDraft[]>>({});
  const [open, setOpen] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { run, busy } = useRequest(setRefusal);

  const scenario = scenarios.data?.find(({ id }) => id === wanted) ?? scenarios.data?.[0];
  const fetched = useFetched(async () => scenario && fetchScenario(scenario.id), [scenario?.id]);
  const names = fetched.data?.edition.id === scenario?.edition ? fetched.data : undefined;
  if (!scenario) {
    return (
      <Screen title="New game" back="/">
        <Pending fetched={scenarios} />
      </Screen>
    );
  }

  const { edition } = scenario;
  const options = allOptions[edition] ?? {};
  const change = (changed: Options) =>
    setAllOptions((all) => ({ ...all, [edition]: { ...all[edition], ...changed } }));
  const seats = allSeats[edition] ?? (names ? split(names, 2) : []);
  const seat = mine !== null && mine <= seats.length ? mine : null;
  const reseat = (changed: SeatDraft[]) => {
    // The referee sits last, so its number changes with the number of players.
    if (seat !== null && seats[seat - 1]?.referee) setMine(changed.at(-1)?.referee ? changed.length : null);
    else if (seat !== null && changed[seat - 1]?.referee) setMine(null);
    setAllSeats({ ...allSeats, [edition]: changed });
  };
  const apply = (preset: Preset) => {
    const its = scenarios.data?.find(({ id }) => id === preset.scenario);
    if (!its) return toast("This Referee does not have that preset's scenario.", { tone: "error" });
    setWanted(its.id);
    setAllOptions({ ...allOptions, [its.edition]: preset.options });
    toast(`Applied ${preset.name}.`);
  };
  const create = () =>
    run(async () => {
      const body = {
        scenario: scenario.id,
        name: name.trim() || scenario.name,
        options: { ...options, bid: options.bid && withNamedBidders(options.bid) },
        seats: names && plans(seats, names),
        seat,
      };
      const game = await answer(api.POST("/api/v1/games/", { body }));
      rememberGame(game, game.token);
      keep("scenario", scenario.id);
      route(`/games/${game.id}/invite`, true);
    });
  const bar = (
    <Button variant="primary" disabled={!names} busy={busy} onClick={create}>
      Create the game
    </Button>
  );
  return (
    <Screen title="New game" back="/" bar={bar}>
      <PresetList presets={presets} nameOf={scenarios.nameOf} onApply={apply} onDelete={remove} />
      <Card title="Scenario">
        <div class="choices">
          {scenarios.data?.map(({ id, name }) => (
            <Chip key={id} selected={id === scenario.id} onClick={() => setWanted(id)}>
              {name}
            </Chip>
          ))}
        </div>
      </Card>
      {names ? (
        <>
          <BookRules {...{ names, options, change }} />
          <Card title="Who plays what">
            <SeatsEditor
              names={names}
              seats={seats}
              onChange={reseat}
              strict={options.strict_seats}
              mine={{ seat, choose: setMine }}
            />
          </Card>
          <Trust options={options} change={change} />
          <TextField
            label="Name of the game"
            placeholder={scenario.name}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={setName}
          />
          <Folded {...{ names, options, change, open, setOpen }} />
          <SavePreset presets={presets} onSave={(name) => save({ name, scenario: scenario.id, options })} />
        </>
      ) : (
        <Pending fetched={fetched} />
      )}
      {refusal && (
        <Sheet
          title="The game was not created"
          onClose={() => setRefusal(null)}
          bar={
            <Button variant="primary" onClick={() => setRefusal(null)}>
              OK
            </Button>
          }
        >
          <Notice tone="error">{refusal}</Notice>
        </Sheet>
      )}
    </Screen>
  );
}

/** The choices that the rulebook itself offers. */
function BookRules({ names, options, change }: OptionsProps) {
  const research = names.edition.research?.optional;
  const objectives = names.board.national_objectives.length > 0;
  return (
    <>
      {cityCount(names) > 0 ? (
        <Card title="Victory cities to win">
          <VictoryTarget
            names={names}
            value={options.victory_cities ?? null}
            onChange={(victory_cities) => change({ victory_cities })}
          />
        </Card>
      ) : (
        <Card title="Victory">
          <p>{victoryInWords(names, options).join(". ")}.</p>
        </Card>
      )}
      {(research || objectives) && (
        <Card title="Optional rules">
          {research && (
            <Switch
              label="Research"
              checked={researching(names, options)}
              onChange={(on) => change({ research: on })}
            />
          )}
          {objectives && (
            <Switch
              label="National objectives"
              checked={options.national_objectives ?? false}
              onChange={(national_objectives) => change({ national_objectives })}
            />
          )}
        </Card>
      )}
    </>
  );
}

function Folded({
  open,
  setOpen,
  ...props
}: OptionsProps & { open: boolean; setOpen: (open: boolean) => void }) {
  const chosen = houseRulesInWords(props.names, props.options).join(" · ");
  return (
    <>
      <Card>
        <Row
          art={<Icon name="settings" />}
          title="House rules"
          detail={(!open && chosen) || "Bids, Low Luck, changed values, a game under way"}
          value={<Icon name={open ? "up" : "down"} label={open ? "Hide" : "Show"} />}
          onClick={() => setOpen(!open)}
        />
      </Card>
      {open && <HouseRules {...props} />}
    </>
  );
}
