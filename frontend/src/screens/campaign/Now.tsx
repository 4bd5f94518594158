import type { Api } from "../../api/types";
import { emblem } from "../../table/emblem";
import { capitalized } from "../../table/names";
import { Button, Card, Chip, Icon, Notice, Pending, Roundel, Row } from "../../ui";
import { AtTheTable } from "../leagues/AtTheTable";
import { cited, dated, minus, PARTS, phaseName } from "../shared/campaignWords";
import { openForm, showResult } from "./FormSheet";
import { Frame } from "./Frame";
import { SecretMark } from "./Outcome";
import { type Order, useCampaign, useOrder, useWaiting } from "./useCampaign";
import { useReminders } from "./useCopy";
import { CopyNotice } from "./Waiting";

export function Now() {
  const { game, state, canAct, href } = useCampaign();
  const { enter, busy } = useOrder();
  const go = async (order: Order) => {
    const done = await enter(order);
    if (done && done !== "waiting" && done.lines.length + done.warnings.length > 1) showResult(done);
  };
  const toPhase = (phase: Api<"GoToPhase">["phase"]) => go({ type: "go_to_phase", phase });
  const { turnEnded, laterPhases } = useWaiting();
  const [next] = laterPhases;
  const { part } = state.now;
  const ending = part === "setup" ? "Begin play" : next ? "End turn" : `End ${PARTS[part]}`;
  const bar = canAct && !turnEnded && (
    <>
      <Button variant={next ? "secondary" : "primary"} busy={busy} onClick={() => go({ type: "next_turn" })}>
        {ending}
      </Button>
      {next && (
        <Button
          variant="primary"
          label={`Next phase: ${phaseName(next)}`}
          disabled={busy}
          onClick={() => toPhase(next)}
        >
          {phaseName(next)} <Icon name="forward" size={16} />
        </Button>
      )}
    </>
  );
  return (
    <Frame tab="now" bar={bar}>
      {game.ending && (
        <Notice
          tone="success"
          title={game.ending.winner ? `The ${capitalized(game.ending.winner)} win` : "A draw"}
        >
          Every faction's secrets are now open, in the sheets and in the log.
        </Notice>
      )}
      {!game.ending && part === "setup" && (
        <Notice title="Enter the scenario" action={<Button href={href("/sheets")}>Open the sheets</Button>}>
          Until play begins, any record can be set without a reason. Save it as a template under More.
        </Notice>
      )}
      {turnEnded && (
        <Notice tone="warning" title="The end of this turn is not sent yet">
          {state.upcoming} begins, with its forms, once it arrives.
        </Notice>
      )}
      <AtTheTable />
      <div class="campaign-cards campaign-now">
        <Treasuries />
        {!game.ending && <Reminders />}
        {!game.ending && (
          <Card title="Still to come">
            {canAct && !turnEnded && laterPhases.length > 0 && (
              <div class="cluster">
                {laterPhases.map((phase) => (
                  <Chip key={phase} onClick={() => toPhase(phase)}>
                    {phaseName(phase)}
                  </Chip>
                ))}
              </div>
            )}
            <p class="muted">Then: {state.upcoming}</p>
          </Card>
        )}
      </div>
    </Frame>
  );
}

function Reminders() {
  const { canAct } = useCampaign();
  const { countOf } = useWaiting();
  const fetched = useReminders();
  if (!fetched.data) return <Pending fetched={fetched} />;
  const reminders = fetched.data.results.toSorted((one, other) => Number(other.due) - Number(one.due));
  if (reminders.length === 0) return null;
  return (
    <Card title="To do now">
      <CopyNotice of={fetched} />
      {reminders.map(({ text, rule, form, due, secret_of }) => (
        <Row
          key={`${secret_of} ${text}`}
          title={text}
          detail={
            <span class="reminder-marks cluster">
              {due && (
                <Chip tone="warning" icon="warning">
                  Due
                </Chip>
              )}
              {form && countOf(form) > 0 && <Chip icon="clock">Not sent</Chip>}
              <SecretMark of={secret_of} beside={text} />
              {rule && cited(rule)}
            </span>
          }
          value={form && canAct ? <Icon name="forward" size={16} /> : undefined}
          onClick={form && canAct ? () => openForm(form) : undefined}
        />
      ))}
    </Card>
  );
}

function Treasuries() {
  const { state, href, myPowers } = useCampaign();
  return (
    <Card title="BRPs">
      <div class="treasuries">
        {state.powers.map(({ id, name, brps, surrendered }) => (
          <a
            key={id}
            href={href(`/ledger?power=${id}`)}
            title={name}
            data-power={emblem(id)}
            data-mine={myPowers.includes(id) || undefined}
          >
            <Roundel power={emblem(id)} size={26} label={name} />{" "}
            <b data-deficit={brps < 0 || undefined}>{minus(brps)}</b>
            {surrendered && <span class="muted">Fell {dated(surrendered)}</span>}
          </a>
        ))}
      </div>
    </Card>
  );
}
