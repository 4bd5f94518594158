import { useState } from "preact/hooks";
import type { Force } from "../../../api/types";
import { counted } from "../../../table/names";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { useEntry, useTable } from "../../../table/useTable";
import { Button, Card, confirm, Resumed, Roundel, Row, Sheet, UnitPicker } from "../../../ui";
import { GameScreen } from "../frame/GameScreen";
import { mayActFor } from "../frame/seating";
import { total } from "../frame/waitingUnits";
import { Captures } from "./Captures";
import { CombatChoices, type Opened, OpenedSheet } from "./Choices";
import { SoFar } from "./SoFar";

/** The turn tab while entries wait whose figures only the service can work out. It takes more, and shows no money. */
export function Unjudged() {
  const table = useTable();
  const { state, powerName } = table;
  const { enter, busy } = useEntry();
  const [buyer, setBuyer] = useState<string>();
  const [opened, open] = useState<Opened>();
  const plays = mayActFor(table, state.this_turn.acting);
  const buyers = state.this_turn.acting.filter(
    (id) => state.powers[id]?.has_treasury && mayActFor(table, [id]),
  );
  const end = async () => {
    const title = `End of turn: ${powerName(state.turn)}`;
    const body =
      "Referee works out the income, and asks about anything that is due, when it is back in reach.";
    if (await confirm({ title, body, action: "End the turn" })) await enter({ type: "end_turn" });
  };
  const bar = plays && (
    <Button variant="primary" busy={busy} onClick={end}>
      End turn
    </Button>
  );
  return (
    <GameScreen tab="turn" bar={bar}>
      {buyers.length > 0 && (
        <Card>
          {buyers.map((power) => (
            <Row
              key={power}
              title={`Buy for ${powerName(power)}`}
              art={<Roundel power={power} size={28} />}
              onClick={() => setBuyer(power)}
            />
          ))}
        </Card>
      )}
      {plays && <Captures />}
      {plays && <CombatChoices open={open} />}
      <SoFar title="So far" />
      {buyer && <UnpricedPurchase power={buyer} onClose={() => setBuyer(undefined)} />}
      {opened && <OpenedSheet opened={opened} open={open} />}
    </GameScreen>
  );
}

function UnpricedPurchase({ power, onClose }: { power: string; onClose: () => void }) {
  const { state, edition, powerName } = useTable();
  const draft = useGameDraft(`purchase.${power}`);
  const { enter, busy } = useDraftEntry(draft);
  const [units, setUnits] = draft.field<Force>("units", {});
  const onSale = state.briefing?.buyers.find((each) => each.power === power)?.on_sale.map(({ unit }) => unit);
  const choices = edition.units.filter(({ id }) => onSale?.includes(id) ?? true);
  const buy = async () => (await enter({ type: "purchase", units, power })) && onClose();
  const bar = (
    <Button variant="primary" disabled={total(units) === 0} busy={busy} onClick={buy}>
      Buy {counted(total(units), "unit")}
    </Button>
  );
  return (
    <Sheet title={`Buy for ${powerName(power)}`} power={power} bar={bar} onClose={onClose}>
      <Resumed draft={draft} />
      <p class="muted small">Referee checks the cost when it is back in reach.</p>
      <div class="purchase-units">
        <UnitPicker units={choices} counts={units} onChange={setUnits} />
      </div>
    </Sheet>
  );
}
