import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { CAMPAIGN } from "../../../table/shapes";
import { Card, choices, NumberField, Resumed, Row, Select, Sheet, Switch, TextField } from "../../../ui";
import { type Fallen, Surrenders } from "../results/Details";
import { useLeague, useLeagueDraft } from "../useLeague";
import { SIDES } from "../words";
import { EVENT, type Match, type Round, useEvent } from "./useEvent";

const WAYS = {
  victory: "Victory",
  concession: "Concession",
  time: "Time, or a decision",
  forfeit: "Forfeit",
};
const OTHER = { axis: "allies", allies: "axis" } as const;

export function ByHand({ round, match, onClose }: { round: Round; match: Match; onClose: () => void }) {
  const { client } = useLeague();
  const { event, path, nameOf, reload } = useEvent();
  const draft = useLeagueDraft(`match.${match.id}`, [match.axis, match.allies]);
  // The winner by the side it was paired as.
  const [chosen, setChosen] = draft.field<"axis" | "allies" | "nobody" | null>("chosen", null);
  const [way, setWay] = draft.field<keyof typeof WAYS>("way", "victory");
  const [swapped, setSwapped] = draft.field("swapped", false);
  const [rounds, setRounds] = draft.field<number | null>("rounds", null);
  const [bid, setBid] = draft.field<number | null>("bid", null);
  const [note, setNote] = draft.field("note", "");
  const [fallen, setFallen] = draft.field<Fallen>("fallen", {});
  const forfeit = way === "forfeit";
  const mayBeLevel = forfeit || !round.elimination;
  const played = (side: "axis" | "allies") => (swapped ? OTHER[side] : side);
  const save = async () => {
    const winner = chosen && chosen !== "nobody" ? played(chosen) : null;
    const ended_by = winner || forfeit || way === "time" ? way : "draw";
    const outcome: Api<"GameOutcome"> = {
      winner,
      ended_by,
      note: note.trim() || null,
      ...(forfeit ? {} : { rounds, bid, ...fallen }),
    };
    const params = { path: { ...path, match: match.id } };
    await client
      .POST(`${EVENT}matches/{match}/result/`, { params, body: { outcome, swapped } })
      .finally(reload);
    draft.forget();
    onClose();
  };
  const main = {
    text: "Save the result",
    disabled: !chosen || (chosen === "nobody" && !mayBeLevel),
    request: save,
  };
  return (
    <Sheet title={`Who won at table ${match.table}?`} onClose={onClose} main={main}>
      <Resumed draft={draft} />
      <Card>
        {SIDES.map((side) => (
          <Row
            key={side}
            title={nameOf(match[side])}
            detail={capitalized(played(side))}
            selected={chosen === side}
            onClick={() => setChosen(side)}
          />
        ))}
        {mayBeLevel && (
          <Row
            title={forfeit ? "Both forfeit" : "A draw"}
            selected={chosen === "nobody"}
            onClick={() => setChosen("nobody")}
          />
        )}
      </Card>
      <Select label="Ended by" options={choices(WAYS)} value={way} onChange={setWay} />
      {!forfeit && (
        <div class="columns">
          <NumberField label="Rounds played" min={0} value={rounds} onChange={setRounds} />
          <NumberField label="Bid" min={0} value={bid} onChange={setBid} />
        </div>
      )}
      {!forfeit && event.rules.edition === CAMPAIGN && (
        <Surrenders game={fallen} set={(change) => setFallen({ ...fallen, ...change })} />
      )}
      <TextField label="Note" maxLength={200} value={note} onChange={setNote} />
      <Switch
        label="They changed sides"
        detail="As after an auction"
        checked={swapped}
        onChange={setSwapped}
      />
    </Sheet>
  );
}
