import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Button, Icon, Notice, Roundel } from "../../../ui";
import { useKept } from "../../../useKept";
import { FinishSheet } from "../more/FinishSheet";

const HOW = { victory: "", concession: "By concession", time: "Time was called", draw: "By agreement" };

const headline = (side: string | null) => (side ? `The ${capitalized(side)} win` : "A draw");

function Banner({ side, children }: { side: string | null; children: ComponentChildren }) {
  const { board } = useTable();
  const winners = board.powers.filter((power) => power.side === side);
  return (
    <section class="result stack" aria-label="Result" data-power={winners[0]?.id}>
      <div class="cluster">
        {winners.map(({ id }) => (
          <span key={id} class="result-roundel">
            <Roundel power={id} size={40} />
          </span>
        ))}
        {!side && <Icon name="flag" size={40} />}
      </div>
      <h2>{headline(side)}</h2>
      {children}
    </section>
  );
}

function Grounds({ winner: { text, round, individual } }: { winner: Api<"Winner"> }) {
  const { powerName } = useTable();
  return (
    <>
      <p>
        {text} (round {round}).
      </p>
      {individual.length > 0 && <b>Individual winner: {individual.map(powerName).join(" and ")}</b>}
    </>
  );
}

/** A verdict is provisional: the table finishes the game, or plays on. */
export function Victory({ winner }: { winner: Api<"Winner"> }) {
  const { game, canAct } = useTable();
  const verdict = `${game.id} ${winner.round} ${winner.side}`;
  const [passedOver, playOnAfter] = useKept("playing-on", "");
  const playingOn = passedOver === verdict;
  const [finishing, setFinishing] = useState(false);
  const finish = canAct && (
    <Button variant={playingOn ? "secondary" : "primary"} onClick={() => setFinishing(true)}>
      Finish the game
    </Button>
  );
  return (
    <>
      {playingOn ? (
        <Notice tone="success" action={finish}>
          {headline(winner.side)} in round {winner.round}. Playing on.
        </Notice>
      ) : (
        <>
          <Banner side={winner.side}>
            <Grounds winner={winner} />
          </Banner>
          {canAct && (
            <div class="columns">
              <Button onClick={() => playOnAfter(verdict)}>Play on</Button>
              {finish}
            </div>
          )}
        </>
      )}
      {finishing && <FinishSheet onClose={() => setFinishing(false)} />}
    </>
  );
}

export function Result({ ending }: { ending: Api<"Ending"> }) {
  const { state } = useTable();
  return (
    <Banner side={ending.winner}>
      {ending.by === "victory" && state.winner ? (
        <Grounds winner={state.winner} />
      ) : (
        <p>
          {HOW[ending.by]}, in round {state.round}.
        </p>
      )}
    </Banner>
  );
}
