import { useState } from "preact/hooks";
import { counted, dotted } from "../../../table/names";
import { Button, Card, Chip, Empty, NumberField, Row, Sheet } from "../../../ui";
import { useLeague } from "../useLeague";
import { Disqualify } from "./Disqualify";
import { EnterSheet } from "./EnterSheet";
import { EventScreen } from "./EventScreen";
import { useChange } from "./useChange";
import { type Entrant, EVENT, published, useEvent } from "./useEvent";
import { disqualification } from "./words";

export function Entrants() {
  const { league, client, organises } = useLeague();
  const { event, path, href } = useEvent();
  const { change, busy } = useChange();
  const [open, setOpen] = useState<number | "new" | null>(null);
  const close = () => setOpen(null);
  const entrants = event.entrants.toSorted((a, b) => a.seed - b.seed);
  const opened = entrants.find(({ id }) => id === open);
  const begun = event.stage !== "entries";
  const closed = event.stage === "finished" || published(event).some(({ elimination }) => elimination);
  const ready = !begun && entrants.length > 1;
  const mine = (entrant: Entrant) =>
    !entrant.withdrawn && entrant.players.some(({ player }) => player === league.me?.player);
  const bar = organises && !closed && (
    <>
      <Button variant={ready ? "secondary" : "primary"} icon="plus" onClick={() => setOpen("new")}>
        {begun ? "Late entry" : "Enter"}
      </Button>
      {ready && (
        <Button variant="primary" href={href()}>
          On to round 1
        </Button>
      )}
    </>
  );
  const byRating = organises &&
    ready && {
      text: "Seed by rating",
      busy,
      onClick: () => change(() => client.PUT(`${EVENT}seeds/`, { params: { path }, body: {} })),
    };
  return (
    <EventScreen tab="/entrants" bar={bar}>
      {entrants.length === 0 ? (
        <Empty icon="people" title="Nobody has entered yet">
          An entrant is one player, or a team.
        </Empty>
      ) : (
        <Card title={`${counted(entrants.length, "entrant")}, by seed`} action={byRating}>
          {entrants.map((entrant) => {
            const players = entrant.players.map(({ name }) => name).join(" & ");
            return (
              <Row
                key={entrant.id}
                art={<span class="place-number">{entrant.seed}</span>}
                title={entrant.name}
                detail={dotted(players !== entrant.name && players, disqualification(entrant))}
                value={entrant.withdrawn && <Chip>Withdrawn</Chip>}
                onClick={
                  organises || mine(entrant) || (begun && event.may_disqualify)
                    ? () => setOpen(entrant.id)
                    : undefined
                }
              />
            );
          })}
        </Card>
      )}
      {open === "new" ? (
        <EnterSheet onClose={close} />
      ) : (
        opened && <EntrantSheet entrant={opened} order={entrants} onClose={close} />
      )}
    </EventScreen>
  );
}

function EntrantSheet({
  entrant,
  order,
  onClose,
}: {
  entrant: Entrant;
  order: Entrant[];
  onClose: () => void;
}) {
  const { league, client, organises } = useLeague();
  const { event, path } = useEvent();
  const [ruling, setRuling] = useState(false);
  const { change, busy } = useChange();
  const [seed, setSeed] = useState<number | null>(entrant.seed);
  const params = { path: { ...path, entrant: entrant.id } };
  const make = (request: Parameters<typeof change>[0]) => change(request).then((made) => made && onClose());
  if (organises && event.stage === "entries") {
    const others = order.map(({ id }) => id).filter((id) => id !== entrant.id);
    const body = { order: others.toSpliced(Math.max(1, seed ?? 1) - 1, 0, entrant.id) };
    const bar = (
      <Button
        variant="danger"
        disabled={busy}
        onClick={() => make(() => client.DELETE(`${EVENT}entrants/{entrant}/`, { params }))}
      >
        Remove
      </Button>
    );
    const main = {
      text: "Save the seed",
      busy,
      disabled: seed === null,
      onClick: () => make(() => client.PUT(`${EVENT}seeds/`, { params: { path }, body })),
    };
    return (
      <Sheet title={entrant.name} onClose={onClose} bar={bar} main={main}>
        <NumberField
          label="Seed"
          hint="1 is the strongest. The others move to make room."
          min={1}
          max={order.length}
          value={seed}
          onChange={setSeed}
        />
      </Sheet>
    );
  }
  if (ruling) return <Disqualify entrant={entrant} onClose={onClose} />;
  const body = { withdrawn: !entrant.withdrawn };
  const own = entrant.players.some(({ player }) => player === league.me?.player);
  const bar = (organises || (own && body.withdrawn)) && (
    <Button
      variant={body.withdrawn ? "danger" : "primary"}
      busy={busy}
      onClick={() => make(() => client.PUT(`${EVENT}entrants/{entrant}/`, { params, body }))}
    >
      {body.withdrawn ? "Withdraw" : "Enter again"}
    </Button>
  );
  return (
    <Sheet title={entrant.name} onClose={onClose} bar={bar}>
      <p>
        {body.withdrawn
          ? "Whoever withdraws plays no later round, but keeps their results and their place in the standings. A game under way still needs its result. Only an organiser can enter them again."
          : `${entrant.name} has withdrawn. Once entered again, they are paired from the next round on.`}
      </p>
      {entrant.disqualified_for && <p>{disqualification(entrant)}</p>}
      {event.may_disqualify && (
        <Button variant="quiet" icon="flag" onClick={() => setRuling(true)}>
          {entrant.disqualified_for ? "Lift the disqualification" : "Disqualify"}
        </Button>
      )}
    </Sheet>
  );
}
