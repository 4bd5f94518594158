import type { Api } from "../../api/types";
import { Card, Chip, Icon, Row, Sheet } from "../../ui";
import { FlowSheet } from "./FlowSheet";
import { type Step, stepsOf } from "./flows";
import { Outcome } from "./Outcome";
import type { Done } from "./useCampaign";
import { useReminders } from "./useCopy";

interface StepsProps {
  flow: string;
  /** Its steps as they were when the entry was made. */
  known?: Step[];
  onStep: (form: Api<"Form">) => void;
}

/** What came of an entry, and whatever its flow still offers. */
export function Result(
  props: { done: Done; flow?: string | null; onClose: () => void } & Omit<StepsProps, "flow">,
) {
  const { done, flow, known, onClose, onStep } = props;
  return (
    <Sheet title="Result" onClose={onClose} done="Done">
      <h3>{done.lines[0]}</h3>
      {flow && <Steps {...{ flow, known, onStep }} />}
      <Outcome of={done} headed brief={!!flow} />
      <FlowSheet flow={flow} onLeave={onClose} />
    </Sheet>
  );
}

function Steps({ flow, known = [], onStep }: StepsProps) {
  const steps = stepsOf(flow, useReminders().data?.results ?? known);
  if (steps.length === 0) return null;
  return (
    <Card title="Next">
      {steps.map(({ text, due, form }) => (
        <Row
          key={`${form.id} ${text}`}
          title={text}
          detail={due && <Chip tone="warning">Due</Chip>}
          value={<Icon name="forward" size={16} />}
          onClick={() => onStep(form)}
        />
      ))}
    </Card>
  );
}
