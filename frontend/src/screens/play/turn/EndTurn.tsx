import { useState } from "preact/hooks";
import { problemIn } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { blanksIn, type Facts } from "../../../table/blanks";
import { merged, total, without } from "../../../table/forces";
import { forecastIncome, type IncomeLine } from "../../../table/forecast";
import { counted, sentences, signed } from "../../../table/names";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { type Table, useEntry, useTable } from "../../../table/useTable";
import { Button, Card, ForceLine, Notice, Row, Sheet, toast } from "../../../ui";
import { type Answers, Questions } from "../../shared/game/Questions";
import { Told } from "../../shared/game/Told";
import { BlanksSheet } from "../frame/BlanksSheet";
import { type Buyer, FATE, mayBuild, myBuyers } from "./buyers";
import { FactorySheet } from "./Mobilize";
import type { Answer } from "./Outcome";
import { Roll, useRoll } from "./Roll";

interface EndTurnProps {
  onResearch: () => void;
  onClose: () => void;
}

/** Asks about each new factory that waits, and then shows the income. */
export function EndTurnSheet(props: EndTurnProps) {
  const table = useTable();
  const [passed, setPassed] = useState<string[]>([]);
  if (table.figuresLag) return <WithoutFigures {...props} />;
  const builder = myBuyers(table).find((buyer) => mayBuild(table, buyer) && !passed.includes(buyer.power));
  if (!builder) return <Income {...props} />;
  const pass = (
    <Button onClick={() => setPassed([...passed, builder.power])}>
      {table.edition.factories.unplaced === "kept" ? "Keep it for a later turn" : "Do not build it"}
    </Button>
  );
  return <FactorySheet buyer={builder} bar={pass} onBuilt={() => null} onClose={props.onClose} />;
}

function WithoutFigures({ onClose }: EndTurnProps) {
  const { state, powerName } = useTable();
  const { enter, busy } = useEntry();
  const main = {
    text: "End the turn",
    busy,
    onClick: async () => (await enter({ type: "end_turn" })) && onClose(),
  };
  return (
    <Sheet title={`End of turn: ${powerName(state.turn)}`} main={main} onClose={onClose}>
      <p>Referee works out the income, and asks about anything that is due, when it is back in reach.</p>
    </Sheet>
  );
}

function ledgerLines({ events }: Answer, power: string) {
  return events.filter((event) => event.type === "treasury_changed").filter((line) => line.power === power);
}

/** What else the end of the turn does: its lines, without those that say what the income's cards show. */
function besidesIncome({ lines, events }: Answer): string[] {
  const shown = events.find((event) => event.type === "turn_began")?.income_lines ?? [];
  return lines.slice(1).filter((line) => !shown.includes(line));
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
  const [facts, setFacts] = useState<Facts>();
  const action = { type: "end_turn", conditions, rolls: bonds.faces, facts } as const;
  const online = connection.online.value;
  const { data, error, loading } = useFetched(
    () => preview(action),
    [JSON.stringify(action), game.version, online],
  );
  const served = error === undefined && !loading && data;
  const problem = problemIn(error);
  const { buyers, forecast } = state.briefing;
  const linesOf = (buyer: Buyer) =>
    served
      ? ledgerLines(served, buyer.power)
      : forecast
        ? forecastIncome(table, state, action)
        : buyer.income;
  const tokens = state.powers[state.turn]?.research_tokens ?? 0;
  const end = async () => {
    const delivery = await enter(action);
    if (delivery) onClose();
    if (delivery?.status === "done") toast(collected(table, delivery.answer));
  };
  const answered = questions.every(({ id }) => id in answers);
  const main = {
    text: !answered
      ? "Answer first"
      : state.powers[state.turn]?.capital_lost
        ? "End without income"
        : "Collect and end turn",
    disabled: !answered || !bonds.ready,
    busy,
    onClick: end,
  };
  // The board comes first, so that the income and any units without room are seen before the turn ends.
  const blanks = blanksIn(problem).filter(({ id }) => !facts?.[id]);
  if (blanks.length > 0 && !busy) {
    const done = (given: Facts | null) => (given ? setFacts({ ...facts, ...given }) : onClose());
    return <BlanksSheet questions={blanks} done={done} />;
  }
  const again = facts && <Button onClick={() => setFacts(undefined)}>Change the answers</Button>;
  return (
    <Sheet title={`End of turn: ${powerName(state.turn)}`} main={main} onClose={onClose}>
      {(breakthroughs > 0 || (may_research && tokens > 0)) && (
        <Notice tone="warning" action={<Button onClick={onResearch}>Roll now</Button>}>
          {breakthroughs ? "A breakthrough" : counted(tokens, "research token")} still to roll.
        </Notice>
      )}
      <Questions {...{ questions, answers }} onChange={setAnswers} />
      <Roll label="War bonds" roll={bonds} />
      {problem && blanksIn(problem).length === 0 && !busy ? (
        <Notice tone="warning" action={again}>
          {problem.detail}
        </Notice>
      ) : (
        buyers.map((buyer) => (
          <Itemised
            key={buyer.power}
            buyer={buyer}
            lines={linesOf(buyer)}
            diceToRoll={bonds.faces || buyer.power !== state.turn ? 0 : income_dice}
          />
        ))
      )}
      {!online && state.battles.length > 0 && (
        <Notice tone="warning">
          A battle is still open. Referee will hold this back until it is settled.
        </Notice>
      )}
      {forecast ? <Placed /> : served && <Told lines={besidesIncome(served)} warnings={served.warnings} />}
    </Sheet>
  );
}

function collected({ state, powerName }: Table, answer: Answer): string {
  const gains = state.briefing.buyers.map(({ power, name, ipcs: held }) => {
    const lines = ledgerLines(answer, power);
    const sum = lines.reduce((all, { ipcs }) => all + ipcs, 0);
    const bonds = lines.find(({ item }) => item === "war-bonds");
    return `${name} collects ${sum}${bonds ? `, ${bonds.ipcs} of it from war bonds,` : ""} and has ${held + sum}`;
  });
  return sentences(...gains, `${powerName(answer.state.turn)} is next`);
}

function Itemised({ buyer, lines, diceToRoll }: { buyer: Buyer; lines: IncomeLine[]; diceToRoll: number }) {
  const { state } = useTable();
  const after = lines.reduce((all, { ipcs }) => all + ipcs, buyer.ipcs);
  const alone = state.briefing.buyers.length === 1;
  return (
    <Card title={alone ? "Income" : buyer.name} power={alone ? undefined : buyer.played_by}>
      <Row title="In hand" value={buyer.ipcs} />
      {lines.map(({ item, text, ipcs }) => (
        <Row
          key={text}
          {...(item === "objective"
            ? { title: "Objective", detail: text.replace(/^Objective: /, "") }
            : {
                title:
                  item === "income" && ipcs === state.powers[buyer.power]?.production ? "Territories" : text,
              })}
          value={signed(ipcs)}
        />
      ))}
      {buyer.income.length === 0 && <Row title="No income" detail="The capital is in enemy hands" />}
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
