import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { emblem } from "../../table/emblem";
import { capitalized } from "../../table/names";
import { Button, Card, Icon, Notice, Roundel, Row } from "../../ui";
import { AtTheTable } from "../leagues/AtTheTable";
import { dated, minus, PARTS, phaseName } from "../shared/campaignWords";
import { Checklist } from "./Checklist";
import { StillDue } from "./EndTurn";
import { showResult } from "./FormSheet";
import { Frame } from "./Frame";
import { type Order, useCampaign, useOrder, useWaiting } from "./useCampaign";
import { fetchReminders, useReminders } from "./useCopy";
import { useReadiness } from "./useReadiness";
import "./now.css";

export function Now() {
  const table = useCampaign();
  const { connection, game, state, canAct, href, myPowers } = table;
  const { enter, busy } = useOrder();
  const reminders = useReminders();
  const { turnEnded, laterPhases, countOf } = useWaiting();
  const { waits, leads, isLast } = useReadiness();
  const [asking, setAsking] = useState<{ order: Order; text: string } | null>(null);
  // A new turn's checklist begins at its top.
  useEffect(() => window.scrollTo(0, 0), [state.turn_id]);

  const go = async (order: Order) => {
    const done = await enter(order);
    if (done) setAsking(null);
    if (!done || done === "waiting") return;
    const movedOn = done.events.some(({ type }) => type === "play_moved");
    if (movedOn && done.lines.length > 1) showResult(done);
  };
  const toPhase = (phase: Api<"GoToPhase">["phase"]) => go({ type: "go_to_phase", phase });
  const factions = state.powers.filter(({ id }) => myPowers.includes(id)).map(({ faction }) => faction);
  /** A player answers for their own dues, and the last one for all. */
  const dueBefore = (order: Order, all = reminders.data) =>
    (all?.results ?? []).filter(({ due, form, owed_by }) => {
      const answered = isLast || "without_waiting" in order || (owed_by && factions.includes(owed_by));
      return due && answered && !(form && countOf(form));
    });
  /** Whatever is still due is shown first. */
  const end = async (text: string, more: Partial<Api<"NextTurn">> = {}) => {
    const order: Order = { type: "next_turn", turn_id: state.turn_id, ...more };
    const fresh = connection.online.peek() ? await fetchReminders(table).catch(() => undefined) : undefined;
    if (dueBefore(order, fresh).length > 0) setAsking({ order, text });
    else await go(order);
  };

  const [next] = laterPhases;
  const { part } = state.now;
  const whole = part === "setup" ? "Begin play" : state.now.phase ? "End turn" : `End ${PARTS[part]}`;
  const ending = isLast ? whole : "Ready";
  const open = canAct && game.seat !== null && !turnEnded;
  const bar = waits ? (
    <Button busy={busy} onClick={() => go({ type: "withdraw_readiness" })}>
      Not ready after all
    </Button>
  ) : (
    <>
      <Button variant={next ? "secondary" : "primary"} busy={busy} request={() => end(ending)}>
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
    <Frame tab="now" bar={open && leads && bar}>
      {game.ending && (
        <Notice
          tone="success"
          title={game.ending.winner ? `The ${capitalized(game.ending.winner)} win` : "A draw"}
        >
          Every faction's secrets are now open, in the sheets and in the log.
        </Notice>
      )}
      {!game.ending && canAct && part === "setup" && (
        <Notice title="Enter the scenario" action={<Button href={href("/sheets")}>Open the sheets</Button>}>
          Until play begins, any record can be set without a reason. Save it as a template under More.
        </Notice>
      )}
      {turnEnded && (
        <Notice tone="warning" title="The end of this turn is not sent yet">
          {state.upcoming} begins, with its forms, once it arrives and everybody is ready.
        </Notice>
      )}
      <AtTheTable />
      <div class="campaign-now">
        <Treasuries />
        {!game.ending && <Checklist fetched={reminders} onPhase={open && leads ? toPhase : undefined} />}
        {!game.ending && (
          <Players onSkip={open && (waits || !leads) && (() => end("Go on", { without_waiting: true }))} />
        )}
      </div>
      {asking && asking.order.turn_id === state.turn_id && (
        <StillDue
          {...asking}
          due={dueBefore(asking.order)}
          busy={busy}
          onEnter={go}
          onClose={() => setAsking(null)}
        />
      )}
    </Frame>
  );
}

/** Who has yet to finish the turn. */
function Players({ onSkip }: { onSkip: false | (() => Promise<void>) }) {
  const { state } = useCampaign();
  const { players, awaited } = useReadiness();
  return (
    <Card title="Who is ready">
      {players.map(({ number, name, ready, mine }) => (
        <Row
          key={number}
          icon={ready ? "check" : "clock"}
          title={mine ? `${name} (you)` : name}
          value={<span class="muted small">{ready ? "Ready" : "Playing"}</span>}
        />
      ))}
      <p class="muted small">Then: {state.upcoming}</p>
      {onSkip && <Button request={onSkip}>Ask to go on without {awaited.join(" and ")}</Button>}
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
