import { Card, Notice, Row, Screen, Stat } from "../../ui";
import { PARTS } from "../shared/campaignWords";
import { Notes } from "../shared/clock/Notes";
import { QuietTime } from "../shared/clock/QuietTime";
import { useClock } from "../shared/clock/useClock";
import { useClockChanges } from "../shared/clock/useClockChanges";
import { digits, shown, whyStopped } from "../shared/clock/words";
import { useCampaign } from "./useCampaign";
import "../shared/clock/Clock.css";

/** A campaign takes days, so its clock only counts. */
export function Time() {
  const { game, href } = useCampaign();
  const { mayKeepTime, busy, setLimits, pause, resume } = useClockChanges();
  const clock = useClock();
  const stopped = whyStopped(game.time);
  const main = mayKeepTime && {
    text: stopped ? "Resume" : "Pause the game",
    busy,
    onClick: stopped ? resume : pause,
  };
  return (
    <Screen title="Clock and pause" back={href("/more")} main={main}>
      {stopped && <Notice title={stopped} />}
      <QuietTime />
      {clock ? (
        <Card title="Time used">
          <div class="columns">
            <Stat label="Game" value={shown(clock.game).text} />
            <Stat label="This turn" value={shown(clock.turn).text} />
          </div>
          {Object.entries(clock.powers).map(([part, seconds]) => (
            <Row key={part} title={PARTS[part]} value={digits(seconds)} />
          ))}
        </Card>
      ) : (
        mayKeepTime && (
          <Card>
            <Row
              icon="clock"
              title="Start a clock"
              detail="Counts each side's time"
              onClick={() => setLimits({})}
            />
          </Card>
        )
      )}
      <Notes />
    </Screen>
  );
}
