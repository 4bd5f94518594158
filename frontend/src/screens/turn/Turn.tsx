import { useEffect, useState } from "preact/hooks";
import { lazy } from "preact-iso";
import { useTable } from "../../table/useTable";
import { Button, Empty, Notice } from "../../ui";
import { OpenBattles } from "../battle/OpenBattles";
import { Walkovers } from "../dice/Walkovers";
import { CheckBoardPrompt } from "../fix/CheckBoardPrompt";
import { GameScreen } from "../game/GameScreen";
import { Captures } from "./Captures";
import { CombatChoices, MobilizeChoices, type Opened, OpenedSheet, ResearchChoice } from "./Choices";
import { Purchase, PurchaseBar, useOrder } from "./Purchase";
import { SoFar, Treasury } from "./SoFar";
import { unsent } from "./unsent";
import { Result, Victory } from "./Victory";
import "./turn.css";

const Auction = lazy(() => import("../bid/Auction").then((module) => module.Auction));

export function Turn() {
  const { state, game, canAct, href } = useTable();
  if (game.ending) {
    const bar = (
      <Button variant="primary" href={href("/score")}>
        See the final score
      </Button>
    );
    return (
      <GameScreen tab="turn" bar={bar}>
        <Result ending={game.ending} />
      </GameScreen>
    );
  }
  if (state.phase === "bid") return <Auction />;
  // Nothing picked or left open in one turn carries into the next.
  return canAct ? <Playing key={state.turn_id} /> : <Watching />;
}

function Standing() {
  const { state, powerName, placeName, powers } = useTable();
  const capital = placeName(powers.get(state.turn)?.capital ?? "");
  return (
    <>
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
  return (
    <GameScreen tab="turn">
      <Standing />
      <SoFar />
    </GameScreen>
  );
}

function Playing() {
  const table = useTable();
  const { phase, this_turn } = table.state;
  const order = useOrder();
  const [opened, open] = useState<Opened>();
  const buying = (phase === "research" || phase === "purchase") && unsent(table, "purchase").length === 0;
  const ended = unsent(table, "end_turn").length > 0 && opened?.sheet !== "end";
  useEffect(() => window.scrollTo(0, 0), [buying]);
  if (ended) {
    return (
      <GameScreen tab="turn">
        <Empty title="The turn is ended on this phone" icon="clock">
          The next one begins when Referee has it.
        </Empty>
      </GameScreen>
    );
  }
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
      {opened && <OpenedSheet opened={opened} open={open} />}
    </GameScreen>
  );
}
