import { useEffect, useState } from "preact/hooks";
import { useTable } from "../../../table/useTable";
import { Button, Notice } from "../../../ui";
import { AtTheTable } from "../../leagues/AtTheTable";
import { later } from "../../shared/later";
import { OpenBattles } from "../battle/OpenBattles";
import { Walkovers } from "../dice/Walkovers";
import { CheckBoardPrompt } from "../fix/CheckBoardPrompt";
import { GameScreen } from "../frame/GameScreen";
import { mayActFor } from "../frame/seating";
import { Captures } from "./Captures";
import { CombatChoices, MobilizeChoices, type Opened, OpenedSheet, ResearchChoice } from "./Choices";
import { Draft } from "./Draft";
import { Purchase, PurchaseBar, useOrder } from "./Purchase";
import { SoFar, Treasury } from "./SoFar";
import { Unjudged } from "./Unjudged";
import { Result, Victory } from "./Victory";
import "./turn.css";

const Auction = later(() => import("../bid/Auction").then((module) => module.Auction));
const Briefed = later(() => import("./briefed/Briefed").then((module) => module.Briefed));

export function Turn() {
  const table = useTable();
  const { state, game, href } = table;
  if (game.ending) {
    const bar = (
      <Button variant="primary" href={href("/score")}>
        See the final score
      </Button>
    );
    return (
      <GameScreen tab="turn" bar={bar}>
        <Result ending={game.ending} />
        <AtTheTable />
      </GameScreen>
    );
  }
  if (state.phase === "bid") return <Auction />;
  // Nothing picked or left open in one turn carries into the next.
  const turn = `${state.round} ${state.turn}`;
  if (table.figuresLag) return <Unjudged key={turn} />;
  if (state.briefing) return <Briefed key={turn} briefing={state.briefing} />;
  return mayActFor(table, state.this_turn.acting) ? <Playing key={turn} /> : <Watching />;
}

function Standing() {
  const { state, powerName, placeName, powers } = useTable();
  const capital = placeName(powers.get(state.turn)?.capital ?? "");
  return (
    <>
      <AtTheTable />
      {state.winner && <Victory winner={state.winner} />}
      <Treasury />
      {state.powers[state.turn]?.capital_lost ? (
        <Notice tone="warning" title={`${capital} is in enemy hands`}>
          {powerName(state.turn)} can move and fight, but cannot research, buy or collect income.
        </Notice>
      ) : (
        !state.this_turn.may_spend && (
          <Notice tone="success" title={`${capital} is free again`}>
            {powerName(state.turn)} collects income this turn, and can buy from its next.
          </Notice>
        )
      )}
      <OpenBattles />
      <Walkovers />
      <CheckBoardPrompt />
    </>
  );
}

function Watching() {
  const { canAct } = useTable();
  return (
    <GameScreen tab="turn">
      <Standing />
      {canAct && <Draft />}
      <SoFar />
    </GameScreen>
  );
}

function Playing() {
  const { state, myPowers } = useTable();
  const { phase, this_turn } = state;
  const order = useOrder(state.turn);
  const [opened, open] = useState<Opened>();
  const buying = phase === "research" || phase === "purchase";
  const waitsForOthers = myPowers.length > 0 && !this_turn.acting.some((power) => myPowers.includes(power));
  useEffect(() => window.scrollTo(0, 0), [buying]);
  const endTurn = (
    <Button variant={buying ? "secondary" : "primary"} onClick={() => open({ sheet: "end" })}>
      End turn
    </Button>
  );
  const breakthrough = this_turn.breakthroughs > 0 && (
    <Button variant="primary" icon="dice" onClick={() => open({ sheet: "research" })}>
      Roll the breakthrough
    </Button>
  );
  const purchase = <PurchaseBar order={order}>{order.cost === 0 && endTurn}</PurchaseBar>;
  return (
    <GameScreen tab="turn" bar={breakthrough || (buying ? purchase : endTurn)}>
      <Standing />
      {waitsForOthers && <Draft />}
      <ResearchChoice open={open} />
      {buying ? (
        <Purchase order={order} />
      ) : (
        <>
          <Captures />
          <CombatChoices open={open} />
          <MobilizeChoices open={open} />
        </>
      )}
      <SoFar />
      {!waitsForOthers && <Draft />}
      {opened && <OpenedSheet opened={opened} open={open} />}
    </GameScreen>
  );
}
