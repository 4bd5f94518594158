import { answer } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { Button, Card, Icon, Notice, Row, Screen, Stat } from "../../ui";
import { Notes } from "../clock/Notes";
import { useClock } from "../clock/useClock";
import { digits, shown, whyStopped } from "../clock/words";
import { useCampaign } from "./useCampaign";
import { PARTS } from "./words";
import "../clock/Clock.css";

/** A campaign takes days, so its clock only counts. */
export function Time() {
  const { api, connection, game, canAct, href } = useCampaign();
  const { run, busy } = useRequest();
  const clock = useClock();
  const { path } = connection;
  const send = (write: () => Parameters<typeof answer>[0]) => () =>
    run(async () => {
      await answer(write());
      await connection.refresh();
    });
  const stopped = whyStopped(game.time);
  const toggle = send(() =>
    stopped ? api.DELETE("/api/v1/games/{id}/pause/", path) : api.PUT("/api/v1/games/{id}/pause/", path),
  );
  const start = send(() => api.PUT("/api/v1/games/{id}/clock/", { ...path, body: {} }));
  const bar = canAct && (
    <Button variant="primary" busy={busy} onClick={toggle}>
      {stopped ? "Resume" : "Pause the game"}
    </Button>
  );
  return (
    <Screen title="Clock and pause" back={href("/more")} bar={bar}>
      {stopped && <Notice title={stopped} />}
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
        canAct && (
          <Card>
            <Row
              art={<Icon name="clock" />}
              title="Start a clock"
              detail="Counts each side's time"
              onClick={start}
            />
          </Card>
        )
      )}
      <Notes />
    </Screen>
  );
}
