import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../../../api/types";
import { useTable } from "../../../../table/useTable";
import { Button, Card, Chip, ForceLine, Icon, Roundel, Row } from "../../../../ui";
import { AtTheTable } from "../../../leagues/AtTheTable";
import { OpenBattles } from "../../battle/OpenBattles";
import { Walkovers } from "../../dice/Walkovers";
import { CheckBoardPrompt } from "../../fix/CheckBoardPrompt";
import { GameScreen } from "../../frame/GameScreen";
import { mayActFor } from "../../frame/seating";
import { total } from "../../frame/waitingUnits";
import { Captures } from "../Captures";
import { CombatChoices, type Opened, OpenedSheet } from "../Choices";
import { SoFar } from "../SoFar";
import { Victory } from "../Victory";
import { BuySheet, PlaceSheet } from "./Building";
import { CollectSheet } from "./Collect";
import { MatterGroups, MatterSheet, mayEnter } from "./Matters";
import { Notes, Standings } from "./Notes";
import "./briefed.css";

type Open = { matter: Api<"Matter"> } | { buy: string } | { place: string } | { end: true };

/** The turn tab of an edition with rules of its own, drawn from the service's briefing. */
export function Briefed({ briefing }: { briefing: Api<"Briefing"> }) {
  const table = useTable();
  const { state, powerName } = table;
  const [open, setOpen] = useState<Open>();
  const [shared, openShared] = useState<Opened>();
  useEffect(() => window.scrollTo(0, 0), []);
  const close = () => setOpen(undefined);
  const plays = mayActFor(table, state.this_turn.acting);
  const mine = briefing.matters.filter((matter) => mayEnter(table, matter));
  const due = briefing.matters.filter((matter) => matter.due);
  const buyer = (power: string) => briefing.buyers.find((each) => each.power === power);
  const buying = open && "buy" in open && buyer(open.buy);
  const placing = open && "place" in open && buyer(open.place);
  const bar = <NextStep {...{ briefing, mine, plays }} open={setOpen} />;
  return (
    <GameScreen tab="turn" bar={plays || mine.some((matter) => matter.due) ? bar : undefined}>
      <AtTheTable />
      {state.winner && <Victory winner={state.winner} />}
      {due.length > 0 && (
        <Card title="Due now" power={state.turn}>
          {due.map((matter) => (
            <Row
              key={matter.form.id}
              title={matter.form.title}
              detail={`For ${matter.powers.map(powerName).join(", ")}`}
              art={<Icon name="warning" />}
              onClick={mine.includes(matter) ? () => setOpen({ matter }) : undefined}
            />
          ))}
        </Card>
      )}
      {briefing.impulse && (
        <div class="cluster">
          <Chip tone="accent">{briefing.impulse === 1 ? "First impulse" : "Second impulse"}</Chip>
        </div>
      )}
      <Notes title="This turn" notes={briefing.notes.filter(({ kind }) => kind !== "standing")} />
      {briefing.buyers.map((each) => (
        <Purse key={each.power} buyer={each} open={setOpen} />
      ))}
      <OpenBattles />
      <Walkovers />
      <CheckBoardPrompt />
      {plays && <Captures />}
      {plays && <CombatChoices open={openShared} />}
      <MatterGroups matters={mine.filter((matter) => !matter.due)} onPick={(matter) => setOpen({ matter })} />
      <SoFar title="So far" />
      <Notes title="Keep in mind" notes={briefing.notes.filter(({ kind }) => kind === "standing")} />
      <Standings enemies={briefing.enemies} />
      {shared && <OpenedSheet opened={shared} open={openShared} />}
      {open && "matter" in open && <MatterSheet matter={open.matter} onClose={close} />}
      {buying && <BuySheet buyer={buying} onClose={close} />}
      {placing && <PlaceSheet buyer={placing} onClose={close} />}
      {open && "end" in open && (
        <CollectSheet buyers={briefing.buyers} onPlace={(place) => setOpen({ place })} onClose={close} />
      )}
    </GameScreen>
  );
}

interface NextStepProps {
  briefing: Api<"Briefing">;
  mine: Api<"Matter">[];
  plays: boolean;
  open: (open: Open) => void;
}

/** What is due, or else buying, the second impulse, and the end of the turn, in that order. */
function NextStep({ briefing, mine, plays, open }: NextStepProps) {
  const table = useTable();
  const { state, powerName } = table;
  const due = mine.find((matter) => matter.due);
  const impulse = briefing.impulse === 1 && mine.find(({ form }) => form.id === "second-impulse");
  const fresh = state.this_turn.captured.length === 0 && state.battles.length === 0;
  const buyer = briefing.buyers.find(
    ({ power, barred, spendable }) =>
      fresh &&
      !barred &&
      spendable > 0 &&
      mayActFor(table, [power]) &&
      total(state.powers[power]?.unplaced ?? {}) === 0 &&
      Object.keys(state.this_turn.placed).length === 0,
  );
  const next: [string, Open] | undefined = due
    ? ["Settle what is due", { matter: due }]
    : buyer
      ? [`Buy for ${powerName(buyer.power)}`, { buy: buyer.power }]
      : impulse
        ? ["Second impulse", { matter: impulse }]
        : undefined;
  return (
    <>
      {plays && !due && (
        <Button variant={next ? "secondary" : "primary"} onClick={() => open({ end: true })}>
          End turn
        </Button>
      )}
      {next && (
        <Button variant="primary" onClick={() => open(next[1])}>
          {next[0]}
        </Button>
      )}
    </>
  );
}

/** One acting power's money, and the way to buy and place with it. */
function Purse({
  buyer: { power, barred, income },
  open,
}: {
  buyer: Api<"Buyer">;
  open: (open: Open) => void;
}) {
  const table = useTable();
  const { state, edition, powerName } = table;
  const { ipcs, unplaced = {} } = state.powers[power] ?? {};
  const may = mayActFor(table, [power]);
  return (
    <Card power={power}>
      <Row
        title={<b>{powerName(power)}</b>}
        detail={`Collects ${income.reduce((sum, part) => sum + part.ipcs, 0)} when the turn ends`}
        art={<Roundel power={power} size={28} />}
        value={<span class="purse">{ipcs}</span>}
      />
      {(barred || may) && (
        <Row
          title={barred ? "No purchases" : "Buy units"}
          detail={barred}
          art={<Icon name="coins" />}
          onClick={barred ? undefined : () => open({ buy: power })}
        />
      )}
      {total(unplaced) > 0 && (
        <Row
          title={may ? "Place units by hand" : "Waiting to be placed"}
          detail={<ForceLine counts={unplaced} units={edition.units} size={24} />}
          art={<Icon name="edit" />}
          onClick={may ? () => open({ place: power }) : undefined}
        />
      )}
    </Card>
  );
}
