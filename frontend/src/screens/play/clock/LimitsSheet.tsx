import { useState } from "preact/hooks";
import { useTable } from "../../../table/useTable";
import { Button, confirm, Select, Sheet } from "../../../ui";
import { duration } from "../../shared/clock/words";
import { useTimekeeper } from "./useTimekeeper";

const GAME_MINUTES = [...Array.from({ length: 23 }, (_, n) => 60 + 30 * n), 900, 1200];
const TURN_MINUTES = [2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90];
const NONE = 0;

function choices(usual: number[], chosen: number) {
  return [...new Set([NONE, chosen, ...usual])]
    .sort((one, other) => one - other)
    .map((value) => ({ value, label: value === NONE ? "No limit" : duration(value) }));
}

export function LimitsSheet({ onClose }: { onClose: () => void }) {
  const { clock } = useTable().game.time;
  const { setLimits, removeClock, busy } = useTimekeeper();
  const [game, setGame] = useState(clock?.limits.game_minutes ?? NONE);
  const [turn, setTurn] = useState(clock?.limits.turn_minutes ?? NONE);
  const save = () => setLimits({ game_minutes: game || null, turn_minutes: turn || null }, onClose);
  const remove = async () => {
    const question = { title: "Remove the clock?", body: "The time used is forgotten.", action: "Remove it" };
    if (await confirm({ ...question, danger: true })) await removeClock(onClose);
  };
  const bar = clock && <Button onClick={remove}>Remove the clock</Button>;
  const main = { text: clock ? "Save" : "Start the clock", busy, onClick: save };
  return (
    <Sheet title="Time limits" onClose={onClose} bar={bar} main={main}>
      <Select label="The whole game" options={choices(GAME_MINUTES, game)} value={game} onChange={setGame} />
      <Select label="Each turn" options={choices(TURN_MINUTES, turn)} value={turn} onChange={setTurn} />
      <p class="muted small">Every phone shows when a limit is passed. The table decides what follows.</p>
    </Sheet>
  );
}
