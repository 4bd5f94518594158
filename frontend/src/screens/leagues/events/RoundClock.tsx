import { CAMPAIGN } from "../../../table/shapes";
import { Button, Card } from "../../../ui";
import { duration } from "../../shared/clock/words";
import { useLeague } from "../useLeague";
import { Countdown } from "./Countdown";
import { useChange } from "./useChange";
import { EVENT, type Round, useEvent } from "./useEvent";

const STEP_MINUTES = 5;
const AT_TIME = {
  rounds: "Each table plays its round of the game to the end, and the event's criteria decide.",
  campaign: "Each table agrees on its result, or a referee decides.",
};

export function ClockFace({ round }: { round: Round }) {
  const { event, localTime } = useEvent();
  const { minutes } = event.rules;
  if (round.time_called)
    return (
      <p class="round-clock">
        <b>Time is called</b>
      </p>
    );
  if (round.ends)
    return (
      <p class="round-clock">
        <Countdown ends={localTime(round.ends)} />
      </p>
    );
  return minutes ? (
    <p class="round-clock">
      <b>{duration(minutes)}</b> not started
    </p>
  ) : null;
}

export function RoundClock({ round }: { round: Round }) {
  const { client, referees } = useLeague();
  const { event, path } = useEvent();
  const { change, busy } = useChange();
  const { minutes, edition } = event.rules;
  const then = edition === CAMPAIGN ? AT_TIME.campaign : AT_TIME.rounds;
  const params = { path: { ...path, round: round.number } };
  const extend = (by: number) =>
    change(() =>
      client.PUT(`${EVENT}rounds/{round}/clock/`, {
        params,
        body: { extra_minutes: round.extra_minutes + by },
      }),
    );
  const callTime = () =>
    change(() => client.POST(`${EVENT}rounds/{round}/time/`, { params }), {
      title: "Call time at every table?",
      body: `${then} This cannot be undone.`,
      action: "Call time",
    });
  if (!minutes && !round.time_called && !referees) return null;
  return (
    <Card>
      <ClockFace round={round} />
      {round.time_called && <p class="muted small">{then}</p>}
      {referees && !round.time_called && (
        <div class="columns clock-buttons">
          {round.ends && (
            <>
              <Button disabled={busy} onClick={() => extend(-STEP_MINUTES)}>
                −{STEP_MINUTES} min
              </Button>
              <Button disabled={busy} onClick={() => extend(STEP_MINUTES)}>
                +{STEP_MINUTES} min
              </Button>
            </>
          )}
          {minutes && !round.started ? (
            <Button variant="primary" icon="clock" busy={busy} onClick={() => extend(0)}>
              Start the clock
            </Button>
          ) : (
            <Button disabled={busy} onClick={callTime}>
              Call time
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
