import { Card, Icon } from "../../ui";
import { SecretMark } from "./Outcome";
import { useCampaign } from "./useCampaign";
import { useSheet } from "./useCopy";

interface FlowSheetProps {
  flow?: string | null;
  onLeave: () => void;
}

/** A flow that is named after a sheet shows that sheet's figures beside its steps, and the way to it. */
export function FlowSheet({ flow, onLeave }: FlowSheetProps) {
  const sheet = useCampaign().state.sheets.find(({ id }) => id === flow);
  return sheet ? <Figures {...sheet} onLeave={onLeave} /> : null;
}

function Figures({ id, title, onLeave }: { id: string; title: string; onLeave: () => void }) {
  const { href } = useCampaign();
  const sections = useSheet(id).data?.sections.filter(({ columns }) => columns.length > 0) ?? [];
  const link = { text: "Whole sheet", href: href(`/sheets/${id}`), onClick: onLeave };
  return (
    <Card title={title} action={link}>
      {sections.map((section, index) => (
        <div key={index} class="flow-figures small">
          <b>
            {section.title} <SecretMark of={section.secret_of} beside={section.title} />
          </b>
          {section.rows.map(({ label, cells, detail, warning }, at) => (
            <p key={at} class="spread">
              <span>
                {warning && <Icon name="warning" size={14} label="Warning" />} {label}
              </span>
              <span class="muted">{[...cells, warning && detail].filter(Boolean).join(" · ")}</span>
            </p>
          ))}
        </div>
      ))}
    </Card>
  );
}
