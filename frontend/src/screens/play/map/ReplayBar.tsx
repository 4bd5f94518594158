import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Button, Icon, Roundel } from "../../../ui";
import type { Replay } from "./useReplay";
import "./ReplayBar.css";

/** The slider that replays the war, under a caption of the turn it shows. */
export function ReplayBar({ replay }: { replay: Replay }) {
  const { game, powerName, placeName } = useTable();
  const { stop, index, last, playing } = replay;
  const { after, changed, sides } = stop;
  const turn = after ? `Round ${after.round} · ${powerName(after.turn)}` : "The start";
  const when = index < last ? turn : game.ending ? "The end" : `Now · ${powerName(after?.turn ?? null)}`;
  const quiet =
    index < last ? after && "Nothing changed hands" : !game.ending && "Nothing taken yet this turn";
  return (
    <section class="replay" aria-label="Replay" data-power={after?.turn}>
      <div class="replay-caption beside">
        {after ? <Roundel power={after.turn} size={30} /> : <Icon name="flag" size={30} />}
        <p>
          <b>{when}</b>
          <span class="muted small">
            {changed.map(placeName).join(", ") || (replay.unreachable ? "The replay needs the wifi" : quiet)}
          </span>
        </p>
        <dl>
          {Object.entries(sides).map(([side, { production }]) => (
            <div key={side} title="Income">
              <dt>{capitalized(side)}</dt>
              <dd>{production}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="replay-controls beside">
        <Button
          label={playing ? "Pause the replay" : "Replay the war"}
          disabled={last === 0}
          onClick={replay.playOrPause}
        >
          <svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
            <path fill="currentColor" d={playing ? "M6 5h4v14H6zm8 0h4v14h-4z" : "M7 4l13 8-13 8z"} />
          </svg>
        </Button>
        <input
          type="range"
          aria-label="Turn shown"
          aria-valuetext={when}
          min={0}
          max={last}
          value={index}
          disabled={last === 0}
          onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
        />
        <Button variant="quiet" disabled={index === last} onClick={() => replay.goTo(last)}>
          {game.ending ? "End" : "Now"}
        </Button>
      </div>
    </section>
  );
}
