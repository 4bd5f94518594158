import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer, api } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { useRequest } from "../../../api/useRequest";
import {
  Button,
  Card,
  Empty,
  Icon,
  Notice,
  NumberField,
  Pending,
  Row,
  Screen,
  Select,
  TextField,
} from "../../../ui";
import { duration } from "../../clock/words";
import { fetchScenario, useScenarios } from "../../home/scenarios";
import { useLeague } from "../../leagues/useLeague";
import { choices, dotted, EDITIONS, gameName } from "../../leagues/words";
import { withNamedBidders } from "../../new/BidForm";
import { type Options, within } from "../../new/options";
import { EVENT, useEvent } from "../useEvent";
import { FORMATS, type Rules } from "../words";
import { Criteria } from "./Criteria";
import { GameRules } from "./GameRules";

const WITHOUT_THE_APP = "-";

export function NewEvent() {
  const { route, query } = useLocation();
  const { league, client, path, href, reload } = useLeague();
  const presets = useFetched(async () => (await answer(api.GET("/api/v1/event-presets/"))).results, []);
  const [start, setStart] = useState<Rules | null>(null);
  const season = league.seasons.find(({ id }) => `${id}` === query.season);
  const title = season ? "Playoffs" : "New event";
  const create = async (body: Rules) => {
    const made = await answer(
      season
        ? client.POST("/api/v1/leagues/{league}/seasons/{season}/playoffs/", {
            params: { path: { ...path, season: season.id } },
            body,
          })
        : client.POST("/api/v1/leagues/{league}/events/", { params: { path }, body }),
    );
    reload();
    route(href(`/events/${made.id}/entrants`), true);
  };
  const begin = (rules: Rules) =>
    setStart(
      season
        ? { ...rules, name: `${season.rules.name.slice(0, 51)} playoffs`, format: "elimination" }
        : rules,
    );
  if (start) {
    return (
      <Form
        title={title}
        back={() => setStart(null)}
        start={start}
        action="Create the event"
        seeded={Boolean(season)}
        onSave={create}
      />
    );
  }
  return (
    <OrganisersOnly title={title} back={href("/events")}>
      <Card title="Start from">
        {presets.data?.map((preset) => (
          <Row
            key={preset.name}
            art={<Icon name="star" />}
            title={preset.name}
            detail={dotted(
              gameName(preset.edition ?? "other", preset.scenario),
              preset.minutes && `${duration(preset.minutes)} a round`,
            )}
            onClick={() => begin(preset)}
          />
        )) ?? <Pending fetched={presets} />}
        <Row
          art={<Icon name="plus" />}
          title="From scratch"
          detail="Any game, with or without the app"
          onClick={() => begin({ name: "", edition: season?.rules.edition ?? "anniversary" })}
        />
      </Card>
    </OrganisersOnly>
  );
}

export function ChangeRules() {
  const { route } = useLocation();
  const { client, reload } = useLeague();
  const { event, path, href, show } = useEvent();
  const save = async (body: Rules) => {
    show(await answer(client.PUT(EVENT, { params: { path }, body })));
    reload();
    route(href("/about"), true);
  };
  return (
    <Form
      title="Change the rules"
      back={href("/about")}
      start={event.rules}
      action="Save the rules"
      begun={event.stage !== "entries"}
      onSave={save}
    />
  );
}

interface Frame {
  title: string;
  back: string | (() => void);
}

function OrganisersOnly({
  children,
  bar,
  ...frame
}: Frame & { bar?: ComponentChildren; children: ComponentChildren }) {
  const { organises } = useLeague();
  return (
    <Screen {...frame} bar={organises && bar}>
      {organises ? children : <Empty icon="people" title="Only an organiser can do this" />}
    </Screen>
  );
}

interface FormProps extends Frame {
  start: Rules;
  action: string;
  /** The entrants come from a season's table. */
  seeded?: boolean;
  begun?: boolean;
  onSave: (rules: Rules) => Promise<void>;
}

function Form({ start, action, seeded, begun, onSave, ...frame }: FormProps) {
  const { run, busy } = useRequest();
  const scenarios = useScenarios();
  const [rules, setRules] = useState(start);
  const [cut, setCut] = useState<number | null>(start.cut ?? 4);
  const [hours, setHours] = useState(start.minutes ? Math.floor(start.minutes / 60) : null);
  const [minutes, setMinutes] = useState(start.minutes ? start.minutes % 60 : null);
  const { format = "swiss", scenario, options = {} } = rules;
  const fetched = useFetched(
    async () => (scenario ? { scenario, names: await fetchScenario(scenario) } : null),
    [scenario],
  );
  const names = fetched.data?.scenario === scenario ? fetched.data?.names : undefined;
  const set = (changed: Partial<Rules>) => setRules((old) => ({ ...old, ...changed }));
  const change = (changed: Options) =>
    setRules((old) => ({ ...old, options: { ...old.options, ...changed } }));
  const choose = (id: string) => {
    const chosen = scenarios.data?.find((each) => each.id === id);
    const before = scenarios.data?.find((each) => each.id === scenario);
    // Another box has other territories, units and optional rules.
    const adjudication = options.adjudication?.filter(({ by }) => by !== "territories");
    set({
      scenario: chosen?.id ?? null,
      options: chosen?.edition === before?.edition ? options : { adjudication },
    });
  };
  const save = () =>
    run(() =>
      onSave({
        ...rules,
        name: rules.name.trim(),
        cut: cut ?? undefined,
        minutes: (hours ?? 0) * 60 + (minutes ?? 0) || null,
        options: { ...options, bid: options.bid && withNamedBidders(options.bid) },
      }),
    );
  const bar = (
    <Button variant="primary" busy={busy} disabled={!rules.name.trim()} onClick={save}>
      {action}
    </Button>
  );
  return (
    <OrganisersOnly {...frame} bar={bar}>
      {begun && <Notice>Games already on the tables keep their options.</Notice>}
      <TextField
        label="Name of the event"
        maxLength={60}
        value={rules.name}
        onChange={(name) => set({ name })}
      />
      <Card title="Pairing">
        <Select
          label="Format"
          options={choices(FORMATS)}
          value={format}
          disabled={begun}
          onChange={(format) => set({ format })}
        />
        {format.startsWith("swiss") && (
          <NumberField
            label="Swiss rounds"
            placeholder="Enough to leave one unbeaten"
            min={1}
            value={rules.rounds ?? null}
            onChange={(rounds) => set({ rounds: within(rounds, 1, 30) })}
          />
        )}
        {(format === "swiss-cut" || seeded) && (
          <NumberField
            label={seeded ? "Players from the season's table" : "Entrants in the cut"}
            placeholder="4"
            min={2}
            max={64}
            value={cut}
            onChange={setCut}
          />
        )}
      </Card>
      <Card title="Time for a round">
        <div class="columns">
          <NumberField
            label="Hours"
            placeholder={minutes ? "0" : "No limit"}
            min={0}
            value={hours}
            onChange={(typed) => setHours(within(typed, 0, 335))}
          />
          <NumberField
            label="Minutes"
            min={0}
            value={minutes}
            onChange={(typed) => setMinutes(within(typed, 0, 999))}
          />
        </div>
      </Card>
      <Card title="The game">
        <Select
          label="Scenario"
          hint={
            scenario
              ? "Each table gets this game in the app, with strict seats."
              : "Results are entered by hand."
          }
          options={[
            ...(scenarios.data ?? []).map(({ id, name }) => ({ value: id, label: name })),
            { value: WITHOUT_THE_APP, label: "Played without the app" },
          ]}
          value={scenario ?? WITHOUT_THE_APP}
          onChange={choose}
        />
        {!scenario && (
          <Select
            label="Edition"
            options={choices(EDITIONS)}
            value={rules.edition}
            onChange={(edition) => set({ edition })}
          />
        )}
      </Card>
      {scenario && !names && <Pending fetched={fetched} />}
      <Criteria
        names={names}
        criteria={options.adjudication ?? []}
        onChange={(adjudication) => change({ adjudication })}
      />
      {names && <GameRules {...{ names, options, change }} />}
    </OrganisersOnly>
  );
}
