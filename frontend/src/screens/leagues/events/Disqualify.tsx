import { useState } from "preact/hooks";
import { Notice } from "../../../ui";
import { Form } from "../account/Form";
import { ReasonField } from "../results/Answers";
import { useLeague, useLeagueDraft } from "../useLeague";
import { type Entrant, EVENT, useEvent } from "./useEvent";

/** Disqualifies an entrant, or lifts that. */
export function Disqualify({ entrant, onClose }: { entrant: Entrant; onClose: () => void }) {
  const { league, client } = useLeague();
  const { event, path, show } = useEvent();
  // Another referee's ruling must not turn this one round while it is typed.
  const [disqualified] = useState(!entrant.disqualified_for);
  const draft = useLeagueDraft(`disqualify.${entrant.id}`, disqualified);
  const [reason, setReason] = draft.field("reason", "");
  const entered = event.entrants.some(({ players }) =>
    players.some(({ player }) => player === league.me?.player),
  );
  const submit = async () => {
    const params = { path: { ...path, entrant: entrant.id } };
    const body = { disqualified, reason };
    show(await client.PUT(`${EVENT}entrants/{entrant}/disqualification/`, { params, body }));
    draft.forget();
    onClose();
  };
  return (
    <Form
      title={disqualified ? `Disqualify ${entrant.name}?` : `Reinstate ${entrant.name}?`}
      action={disqualified ? "Disqualify" : "Reinstate"}
      danger={disqualified}
      ready={reason.trim() !== ""}
      onClose={onClose}
      onSubmit={submit}
    >
      <p>
        {disqualified
          ? "They play no more rounds, come last in the standings and cannot be champion. Their results stand. You can lift this later."
          : "They get their place in the standings back."}
      </p>
      {entered && <Notice tone="warning">You are in this event, so all will see that you ruled.</Notice>}
      <ReasonField label="Reason" value={reason} onChange={setReason} />
    </Form>
  );
}
