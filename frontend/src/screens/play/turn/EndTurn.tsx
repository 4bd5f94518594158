import { useState } from "preact/hooks";
import { messageOf, Refused } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { forecastIncome, type IncomeLine } from "../../../table/forecast";
import { counted } from "../../../table/names";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { useTable } from "../../../table/useTable";
import { Button, Card, ForceLine, Notice, Row, Sheet, toast } from "../../../ui";
import { type Answers, Questions } from "../../shared/game/Questions";
import { FATE, merged, total, waitingOf, without } from "../frame/waitingUnits";
import { FactorySites } from "./Mobilize";
import type { Answer } from "./Outcome";
import { Roll, useRoll } from "./Roll";

interface EndTurnProps {
  onResearch: () => void;
  onClose: () => void;
}

/** Asks about a new factory first, if one waits, and then shows the income. */
export function EndTurnSheet(props: EndTurnProps) {
  const table = useTable();
  const { state, edition } = table;
  const [passed, setPassed] = useState(false);
  const { factories } = waitingOf(table, state.turn);
  const mayBuild = state.this_turn.factory_sites.length > 0 && !state.powers[state.turn]?.capital_lost;
  if (passed || !mayBuild || total(factories) === 0) return <Income {...props} />;
  const pass = (
    <Button onClick={() => setPassed(true)}>
      {edition.factories.unplaced === "kept" ? "Keep it for a later turn" : "Do not build it"}
    </Button>
  );
  return (
    <Sheet title="Where does the new factory go?" bar={pass} onClose={props.onClose}>
      <FactorySites />
    </Sheet>
  );
}

function ledgerLines({ events }: Answer, power: string) {
  return events.filter((event) => event.type === "treasury_changed").filter((line) => line.power === power);
}

function Income({ onResearch, onClose }: EndTurnProps) {
  const table = useTable();
  const { state, game, preview, powerName, connection } = table;
  const { questions, income_dice, may_research, breakthroughs } = state.this_turn;
  const draft = useGameDraft("income", [questions, income_dice, state.this_turn.captured]);
  const { enter, busy } = useDraftEntry(draft);
  const [answers, setAnswers] = draft.field<Answers>("answers", {});
  const bonds = useRoll(draft, "bonds", income_dice);
  const conditions = Object.fromEntries(questions.map(({ id }) => [id, answers[id] === true]));
  const action = { type: "end_turn", conditions, rolls: bonds.faces } as const;
  const online = connection.online.value;
  const { data, error, loading } = useFetched(
    () => preview(action),
    [JSON.stringify(action), game.version, online],
  );
  const served = error === undefined && !loading && data;
  const tokens = state.powers[state.turn]?.research_tokens ?? 0;
  const end = async () => {
    const delivery = await enter(action);
    if (delivery) onClose();
    if (delivery?.status === "done") toast(collected(delivery.answer, state.turn, powerName));
  };
  const answered = questions.every(({ id }) => id in answers);
  const bar = (
    <Button variant="primary" disabled={!answered || !bonds.ready} busy={busy} onClick={end}>
      {!answered
        ? "Answer first"
        : state.powers[state.turn]?.capital_lost
          ? "End without income"
          : "Collect and end turn"}
    </Button>
  );
  return (
    <Sheet title={`End of turn: ${powerName(state.turn)}`} bar={bar} onClose={onClose}>
      {(breakthroughs > 0 || (may_research && tokens > 0)) && (
        <Notice tone="warning" action={<Button onClick={onResearch}>Roll now</Button>}>
          {breakthroughs ? "A breakthrough" : counted(tokens, "research token")} still to roll.
        </Notice>
      )}
      <Questions {...{ questions, answers }} onChange={setAnswers} />
      <Roll label="War bonds" roll={bonds} />
      {error instanceof Refused && !busy ? (
        <Notice tone="warning">{messageOf(error)}</Notice>
      ) : (
        <Itemised
          lines={served ? ledgerLines(served, state.turn) : forecastIncome(table, state, action)}
          diceToRoll={bonds.faces ? 0 : income_dice}
        />
      )}
      {!online && state.battles.length > 0 && (
        <Notice tone="warning">
          A battle is still open. Referee will hold this back until it is settled.
        </Notice>
      )}
      <Placed />
    </Sheet>
  );
}

function collected(answer: Answer, power: string, powerName: (id: string) => string): string {
  const lines = ledgerLines(answer, power);
  const sum = lines.reduce((all, { ipcs }) => all + ipcs, 0);
  const bonds = lines.find(({ item }) => item === "war-bonds");
  const income = `${powerName(power)} collects ${sum}${bonds ? `, ${bonds.ipcs} of it from war bonds,` : ""}`;
  return `${income} and has ${answer.state.powers[power]?.ipcs}. ${powerName(answer.state.turn)} is next.`;
}

function Itemised({ lines, diceToRoll }: { lines: IncomeLine[]; diceToRoll: number }) {
  const { state } = useTable();
  const held = state.powers[state.turn];
  const after = lines.reduce((all, { ipcs }) => all + ipcs, held?.ipcs ?? 0);
  return (
    <Card title="Income">
      <Row title="In hand" value={held?.ipcs} />
      {lines.map(({ item, text, ipcs }) => (
        <Row
          key={text}
          title={item === "income" ? "Production" : item === "objective" ? "Objective" : text}
          detail={item === "objective" && text.replace(/^Objective: /, "")}
          value={`+${ipcs}`}
        />
      ))}
      {held?.capital_lost && <Row title="No income" detail="The capital is in enemy hands" />}
      {diceToRoll > 0 && <Row title="War bonds" value={`+${counted(diceToRoll, "die", "dice")}`} />}
      <Row title={<b>New treasury</b>} value={diceToRoll ? `${after} + roll` : after} />
    </Card>
  );
}

/** What ending the turn does with the units that wait. */
function Placed() {
  const { state, edition, powerName } = useTable();
  const [leader = "", ...others] = state.this_turn.acting;
  const placed = merged(...Object.values(state.this_turn.placed_at_end_of_turn));
  const left = without(state.powers[leader]?.unplaced ?? {}, placed);
  const reminder = `Place them where fewer than ${edition.militia?.stack_limit} units stand`;
  const rows = [
    { title: "Placed now", units: placed, detail: "" },
    { title: FATE[edition.factories.unplaced], units: left, detail: "" },
    ...others.map((id) => ({
      title: powerName(id),
      units: state.powers[id]?.unplaced ?? {},
      detail: reminder,
    })),
  ].filter(({ units }) => total(units) > 0);
  if (rows.length === 0) return null;
  return (
    <Card title="New units">
      {rows.map(({ title, units, detail }) => (
        <Row key={title} {...{ title, detail }} value={<ForceLine counts={units} units={edition.units} />} />
      ))}
    </Card>
  );
}
