import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useAnyTable } from "../../../table/useAnyTable";
import { Button, Icon, IconButton } from "../../../ui";
import { useCodeMade } from "../seats/ownCode";
import { Fate, RequestSheet, titleOf } from "./Requests";
import "./Consents.css";

/** At a strict table: a request to answer, the fate of this phone's own, and a reminder to take a seat. */
export function Consents() {
  const { strict, game } = useAnyTable();
  useCodeMade();
  return strict && game.role !== "spectator" ? <AtStrictTable /> : null;
}

function AtStrictTable() {
  const { game } = useAnyTable();
  const [setAside, setSetAside] = useState<number[]>([]);
  const own = game.proposals.findLast(({ mine }) => mine);
  const waiting = own?.status === "open" ? own : undefined;
  const open = [...game.proposals.filter(({ may_answer }) => may_answer), ...(waiting ? [waiting] : [])];
  const shown = open.find(({ id }) => !setAside.includes(id));

  useEffect(() => {
    if (!open[0] || open[0].mine || !navigator.userActivation?.hasBeenActive) return;
    navigator.vibrate?.(150);
  }, [open[0]?.id]);

  return (
    <>
      {own && !waiting && <Fate key={own.id} request={own} />}
      {shown ? (
        <RequestSheet key={shown.id} request={shown} onClose={() => setSetAside([...setAside, shown.id])} />
      ) : open[0] ? (
        <Reminder text={titleOf(open[0])}>
          <Button variant="primary" onClick={() => setSetAside([])}>
            {open[0].mine ? "Show" : "Answer"}
          </Button>
        </Reminder>
      ) : (
        game.seat === null && !game.ending && <NoSeat />
      )}
    </>
  );
}

function NoSeat() {
  const { game, href } = useAnyTable();
  const { path } = useLocation();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || path !== href()) return null;
  const free = game.seats.some(({ taken, referee }) => !taken && !referee);
  return (
    <Reminder text="This phone has no seat">
      <Button variant="primary" href={free ? href("/invite") : "/recover"}>
        {free ? "Take one" : "Get it back"}
      </Button>
      <IconButton icon="close" label="Just watch" onClick={() => setDismissed(true)} />
    </Reminder>
  );
}

function Reminder({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <aside class="reminder callout beside" aria-label="Strict seats">
      <Icon name="people" />
      <p role="status">{text}</p>
      {children}
    </aside>
  );
}
