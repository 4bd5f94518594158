import type { Api } from "../../api/types";
import { Card, Chip, Icon, Row, Sheet } from "../../ui";
import { FlowSheet } from "./FlowSheet";
import { stepsOf } from "./flows";
import { Outcome } from "./Outcome";
import type { Done } from "./useCampaign";
import { useReminders } from "./useCopy";

interface StepsProps {
  flow: string;
  onStep: (form: Api<"Form">) => void;
}

/** What came of an entry, and whatever its flow still offers. */
export function Result(
  props: { done: Done; flow?: string | null; onClose: () => void } & Pick<StepsProps, "onStep">,
) {
  const { done, flow, onClose, onStep } = props;
  return (
    <Sheet title="Result" onClose={onClose} done="Done">
      <h3>{done.lines[0]}</h3>
      {flow && <Steps flow={flow} onStep={onStep} />}
      <Outcome of={done} headed brief={!!flow} />
      <FlowSheet flow={flow} onLeave={onClose} />
    </Sheet>
  );
}

function Steps({ flow, onStep }: StepsProps) {
  const steps = stepsOf(flow, useReminders().data?.results ?? []);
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
