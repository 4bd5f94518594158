import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useTable } from "../../../table/useTable";
import { Card, Pending, Roundel, Row, Screen } from "../../../ui";
import { AdjustmentForm } from "./AdjustmentForm";
import { CaptureSearch, LikelyCaptures } from "./CaptureForm";
import { EntrySheet } from "./EntrySheet";
import { Preview } from "./Preview";
import { PurchaseForm } from "./PurchaseForm";
import { type Change, type Entered, ICONS, type PastEntry, type Turn, usePosition } from "./past";

const FORMS = { capture: CaptureSearch, purchase: PurchaseForm, adjust: AdjustmentForm };

interface TurnFixProps {
  turn: Turn;
  turns: Turn[];
  /** The entry to open at once. */
  entry?: PastEntry;
}

/** One past turn: what was entered in it, and what may have been forgotten. */
export function TurnFix({ turn, turns, entry }: TurnFixProps) {
  const { href, powerName } = useTable();
  const { route } = useLocation();
  const position = usePosition(turn);
  const [picked, pick] = useState(entry);
  const [form, setForm] = useState<keyof typeof FORMS>();
  const [change, setChange] = useState<Change>();
  const Form = form && FORMS[form];
  const onEnter = (enter: Entered) =>
    setChange(picked ? { entry: picked.entry, enter } : { turn: turn.id, enter });
  return (
    <Screen
      title={`Round ${turn.round} · ${powerName(turn.power)}`}
      subtitle="What went wrong?"
      art={<Roundel power={turn.power} size={36} />}
      power={turn.power}
      back={href(entry ? "/log" : "/fix")}
    >
      {turn.entries.length > 0 && (
        <Card title="Entered wrongly">
          {turn.entries.map((each) => (
            <Row
              key={each.entry}
              title={each.text}
              icon={ICONS[each.action.type]}
              onClick={() => pick(each)}
            />
          ))}
        </Card>
      )}
      {position.data ? (
        <>
          <LikelyCaptures position={position.data} onEnter={onEnter} onSearch={() => setForm("capture")} />
          <Card title="Never entered">
            <Row title="A purchase" icon={ICONS.purchase} onClick={() => setForm("purchase")} />
            <Row title="An adjustment" icon={ICONS.adjust} onClick={() => setForm("adjust")} />
          </Card>
        </>
      ) : (
        <Pending fetched={position} />
      )}
      {picked && !form && (
        <EntrySheet
          entry={picked}
          turns={turns}
          onEdit={setForm}
          onChange={setChange}
          onClose={() => pick(undefined)}
        />
      )}
      {Form && position.data && (
        <Form
          turn={turn}
          position={position.data}
          was={picked?.action}
          onEnter={onEnter}
          onClose={() => setForm(undefined)}
        />
      )}
      {change && (
        <Preview change={change} onDone={() => route(href())} onClose={() => setChange(undefined)} />
      )}
    </Screen>
  );
}
