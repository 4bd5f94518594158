import { useEffect, useState } from "preact/hooks";
import { messageOf, Refused } from "../../../../api/client";
import { useFetched } from "../../../../api/useFetched";
import { CAMPAIGN } from "../../../../table/shapes";
import { Button, Card, Notice, Pending, Select } from "../../../../ui";
import { mySheets } from "../../../shared/setup/mySheets";
import { fetchScenario, useAllScenarios } from "../../../shared/setup/scenarios";
import { TemplateList } from "../../../shared/setup/TemplateList";
import type { Template } from "../../../shared/setup/templates";
import { fetchOnSheet } from "../../../shared/setup/useBox";
import { type Edition, editionChoices, gameName } from "../../words";
import type { Setup } from "../useSetup";
import { type Plan, templateInWords } from "../words";

const WITHOUT_THE_APP = "-";
const [PRINTED, KEPT] = ["printed", "kept"];

/** What a plan's tables would play. `kept` is what the event has now, as `start` describes it. */
export function useGame({ scenario, board, own_board, template }: Plan, start: Plan, kept?: Setup) {
  const scenarios = useAllScenarios().data ?? [];
  const same = scenario === start.scenario;
  const copy = {
    names: same && start.own_board ? kept?.names : undefined,
    template: same ? kept?.template : undefined,
  };
  const key = `${scenario} ${board} ${own_board}`;
  const fetched = useFetched(async () => {
    if (!scenario || scenario === CAMPAIGN) return { key };
    if (board) return { key, names: await fetchOnSheet(board, scenario) };
    return { key, names: own_board ? copy.names : await fetchScenario(scenario) };
  }, [key]);
  const names = fetched.data?.key === key ? fetched.data.names : undefined;
  const ready = !scenario || Boolean(scenario === CAMPAIGN ? (template ?? copy.template) : names);
  const needsSheet = Boolean(own_board && !board && !(same && start.own_board));
  return { scenarios, copy, fetched, names, ready, needsSheet };
}

interface Props {
  plan: Plan;
  game: ReturnType<typeof useGame>;
  set: (changed: Partial<Plan>) => void;
}

export function GameChoice({ plan, game, set }: Props) {
  const { scenario, options = {} } = plan;
  // A draft may be older than the sheet that it waits for.
  const madeSince = game.needsSheet ? sheetsOf(plan.edition)[0]?.id : undefined;
  useEffect(() => {
    if (madeSince) set({ board: madeSince });
  }, [madeSince]);
  const choose = (id: string) => {
    const chosen = game.scenarios.find((each) => each.id === id);
    const edition = (id === CAMPAIGN ? CAMPAIGN : (chosen?.edition ?? plan.edition)) as Edition;
    // Another box has other territories, units and optional rules.
    const adjudication = options.adjudication?.filter(({ by }) => by !== "territories");
    set({
      scenario: id === WITHOUT_THE_APP ? null : id,
      edition,
      own_board: chosen?.incomplete ?? false,
      board: chosen?.incomplete ? sheetsOf(edition)[0]?.id : null,
      template: null,
      options: scenario && chosen?.edition === plan.edition ? options : { adjudication },
    });
  };
  return (
    <>
      <Card title="The game">
        <Select
          label="Scenario"
          hint={
            scenario
              ? "Each table gets this game in the app, with strict seats."
              : "Results are entered by hand."
          }
          options={[
            ...game.scenarios.map(({ id, name, edition, incomplete }) => ({
              value: id,
              label: incomplete ? gameName(edition) : name,
            })),
            { value: CAMPAIGN, label: gameName(CAMPAIGN) },
            { value: WITHOUT_THE_APP, label: "Played without the app" },
          ]}
          value={scenario ?? WITHOUT_THE_APP}
          onChange={choose}
        />
        {!scenario && (
          <Select
            label="Edition"
            options={editionChoices()}
            value={plan.edition}
            onChange={(edition) => set({ edition })}
          />
        )}
        {scenario && scenario !== CAMPAIGN && <BoardChoice {...{ plan, game, set }} />}
      </Card>
      {scenario === CAMPAIGN && <TemplateChoice {...{ plan, game, set }} />}
      {scenario && scenario !== CAMPAIGN && !game.names && <NoBoard {...{ plan, game }} />}
    </>
  );
}

const sheetsOf = (edition?: string) => mySheets().filter((sheet) => sheet.edition === edition);

function BoardChoice({ plan, game, set }: Props) {
  const incomplete = game.scenarios.find(({ id }) => id === plan.scenario)?.incomplete;
  const own = [
    ...(game.copy.names ? [{ value: KEPT, label: `The event's copy of ${game.copy.names.board.name}` }] : []),
    ...sheetsOf(plan.edition).map(({ id, name }) => ({ value: id, label: `Your sheet: ${name}` })),
  ];
  if (own.length === 0) return null;
  const choose = (value: string) =>
    set({
      own_board: value !== PRINTED,
      board: value === PRINTED || value === KEPT ? null : value,
      options: {
        ...plan.options,
        adjudication: plan.options?.adjudication?.filter(({ by }) => by !== "territories"),
      },
    });
  return (
    <Select
      label="Board"
      hint={plan.own_board ? "The event keeps its own copy of the sheet." : undefined}
      options={incomplete ? own : [{ value: PRINTED, label: "As printed" }, ...own]}
      value={plan.board ?? (plan.own_board ? KEPT : PRINTED)}
      onChange={choose}
    />
  );
}

function NoBoard({ plan: { board, own_board }, game: { fetched, copy } }: Omit<Props, "set">) {
  if (own_board && !board && !copy.names) {
    return (
      <Notice
        title="It needs a few figures from your box"
        action={<Button href="/boards">Board sheets</Button>}
      >
        Fill in a sheet for this game, or copy one from its owner's link. Then choose it here.
      </Notice>
    );
  }
  if (board && fetched.error instanceof Refused) {
    return (
      <Notice tone="warning" action={<Button href={`/boards/${board}`}>Open the sheet</Button>}>
        {messageOf(fetched.error)}
      </Notice>
    );
  }
  return <Pending fetched={fetched} />;
}

function TemplateChoice({ plan, game, set }: Props) {
  const [chosen, setChosen] = useState<Template | null>(null);
  const choose = (one: Template | null) => {
    setChosen(one);
    set({ template: one && { format: one.format, options: one.options, orders: one.orders } });
  };
  const kept = game.copy.template;
  return (
    <>
      {!plan.template &&
        (kept ? (
          <Notice title={templateInWords(kept)}>
            The event keeps this template, unless you choose another.
          </Notice>
        ) : (
          <Notice title="Choose the template that every table starts from">
            To make one, start a game of A World at War, enter its scenario, and save it as a template under
            More.
          </Notice>
        ))}
      <TemplateList chosen={chosen} onChoose={choose} />
    </>
  );
}
