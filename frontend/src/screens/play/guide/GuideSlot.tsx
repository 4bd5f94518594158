import { signal } from "@preact/signals";
import { useFetched } from "../../../api/useFetched";
import { keep, recall } from "../../../storage";
import { myGames } from "../../../table/myGames";
import { useTable } from "../../../table/useTable";
import { Button, IconButton, Notice, Switch } from "../../../ui";
import "../fix/CheckBoardPrompt.css";

/** This phone's choice, for all its games. Null until it has made one. */
const guided = signal(recall<boolean | null>("guided", null));

function choose(on: boolean): void {
  keep("guided", on);
  guided.value = on;
}

export function GuideSwitch() {
  const detail = "Each step of a turn, on this phone's Turn tab";
  return <Switch label="Guide" detail={detail} checked={guided.value === true} onChange={choose} />;
}

/** The guide, if it is on. It is offered unasked only in the first round of a phone's first game. */
export function GuideSlot({ waits }: { waits: boolean }) {
  const { state, canAct } = useTable();
  if (guided.value) return <LoadedGuide waits={waits} />;
  if (guided.value === false || !canAct || state.round > 1 || myGames().length > 1) return null;
  return (
    <div class="check-prompt">
      <span class="muted small">First game?</span>
      <Button variant="quiet" onClick={() => choose(true)}>
        Guide me
      </Button>
      <IconButton icon="close" label="No guide" onClick={() => choose(false)} />
    </div>
  );
}

/** Not by `later`, which would hold back the whole turn screen, or replace it if the wifi is down. */
function LoadedGuide({ waits }: { waits: boolean }) {
  const { data, error } = useFetched(() => import("./Guide"), []);
  if (error) return <Notice>The guide is not on this phone yet. Reload when Referee is in reach.</Notice>;
  return data ? <data.Guide waits={waits} onOff={() => choose(false)} /> : null;
}
