import type { Api } from "../../../../api/types";
import { sum } from "../../../../table/forces";
import { counted } from "../../../../table/names";
import { useTable } from "../../../../table/useTable";
import { Button, DiceEntry, StepperRow } from "../../../../ui";
import { diceInWords, hitsNothing, slotsOf } from "../dice";
import { type Asking, dicePreference, preferDice, rollsRealDice } from "./asking";

type RollProps = Asking<Api<"RollPrompt">>;

/** A gun's dice are told apart from the rest by what they fire at. */
function poolInWords({ label, pool, targets }: Api<"BattlePool">, at: number): string {
  return (at > 0 && targets.startsWith("only") ? `${label.toLowerCase()}: ` : "") + diceInWords(pool);
}

export function Roll(props: RollProps) {
  const { entry } = dicePreference.value;
  const { battle, prompt, send, busy } = props;
  const forFaces = prompt.pools.every(({ pool }) => hitsNothing(pool));
  if (rollsRealDice(useTable().state.options))
    return entry === "faces" || forFaces ? <Faces {...props} /> : <Hits {...props} />;
  return (
    <>
      <p class="muted small">{battle.layout.hint || prompt.pools.map(poolInWords).join("; ")}</p>
      <div class="action-bar">
        <Button variant="primary" icon="dice" busy={busy} onClick={() => send({ type: "roll" })}>
          Roll {counted(sum(prompt.pools.map(({ dice }) => dice)), "die", "dice")}
        </Button>
      </div>
    </>
  );
}

function Faces({ battle: { layout }, prompt: { pools }, draft, send, busy }: RollProps) {
  const [faces, setFaces] = draft.field<number[]>("faces", []);
  const forFaces = pools.every(({ pool }) => hitsNothing(pool));
  const slots = forFaces ? [{}] : pools.flatMap(({ pool }) => slotsOf(pool));
  return (
    <>
      <div class="prompt-body">
        {pools.length > 1 && (
          <p class="muted small">
            {pools.map(({ label, pool }) => `${label}: ${diceInWords(pool)}`).join(". ")}
          </p>
        )}
        {layout.hint && <p class="muted small">{layout.hint}</p>}
        <DiceEntry slots={slots} faces={faces} onChange={setFaces} />
      </div>
      <div class="action-bar">
        {!forFaces && <Button onClick={() => preferDice({ entry: "hits" })}>Just the hits</Button>}
        <Button
          variant="primary"
          busy={busy}
          disabled={faces.length < slots.length}
          onClick={() => send({ type: "roll", faces })}
        >
          Enter dice
        </Button>
      </div>
    </>
  );
}

function Hits({ prompt: { pools }, draft, send, busy }: RollProps) {
  const [hits, setHits] = draft.field(
    "hits",
    pools.map((pool) => pool.fewest_hits),
  );
  return (
    <>
      <div class="prompt-body">
        {pools.map(({ label, pool, fewest_hits, most_hits }, index) => (
          <StepperRow
            key={index}
            title={pools.length > 1 ? label : "Hits"}
            detail={diceInWords(pool) + (fewest_hits ? `, and ${counted(fewest_hits, "sure hit")}` : "")}
            label={pools.length > 1 ? `hits: ${label}` : "hits"}
            value={hits[index] ?? 0}
            min={fewest_hits}
            max={most_hits}
            onChange={(value) => setHits(hits.with(index, value))}
          />
        ))}
      </div>
      <div class="action-bar">
        <Button onClick={() => preferDice({ entry: "faces" })}>Type the faces</Button>
        <Button variant="primary" busy={busy} onClick={() => send({ type: "roll", hits })}>
          Enter {counted(sum(hits), "hit")}
        </Button>
      </div>
    </>
  );
}
