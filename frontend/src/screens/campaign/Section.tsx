import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { emblem } from "../../table/emblem";
import { Button, Card, Icon, Roundel, Row, Sheet } from "../../ui";
import { cited } from "../shared/campaignWords";
import { openForm } from "./FormSheet";
import { SecretMark } from "./Outcome";
import { useCampaign } from "./useCampaign";
import { Working } from "./Working";

const MOST_BUTTONS = 3;

function FormList({ forms, onChoose }: { forms: Api<"Form">[]; onChoose: (form: Api<"Form">) => void }) {
  if (forms.length === 0) return null;
  return (
    <Card>
      {forms.map((form, index) => (
        <Row
          key={index}
          title={form.title}
          detail={form.rule && cited(form.rule)}
          value={<Icon name="forward" size={16} />}
          onClick={() => onChoose(form)}
        />
      ))}
    </Card>
  );
}

/** A section with many forms shows its first, and keeps the rest a tap away. */
export function FormButtons({ forms, subject }: { forms: Api<"Form">[]; subject?: string }) {
  const { canAct } = useCampaign();
  const [open, setOpen] = useState(false);
  if (!canAct || forms.length === 0) return null;
  const owner = subject?.split(":")[0]; // the heading names it already
  const folded = subject && forms.length > MOST_BUTTONS;
  const choose = (form: Api<"Form">) => {
    setOpen(false);
    openForm(form, subject);
  };
  return (
    <div class="form-buttons cluster">
      {forms.slice(0, folded ? 1 : undefined).map((form, index) => (
        <Button
          key={index}
          label={form.title}
          icon={form.secret ? "eye" : undefined}
          onClick={() => choose(form)}
        >
          {form.title.replace(`${owner}: `, "")}
        </Button>
      ))}
      {folded && (
        <>
          <Button icon="menu" label={`More for ${subject}`} onClick={() => setOpen(true)}>
            More
          </Button>
          <Sheet title={subject} open={open} onClose={() => setOpen(false)}>
            <FormList forms={forms} onChoose={choose} />
          </Sheet>
        </>
      )}
    </div>
  );
}

export function Section({ section }: { section: Api<"SheetSection"> }) {
  const { title, columns, rows, note, forms, power, secret_of } = section;
  return (
    <div class="sheet-section" data-secret={secret_of ?? undefined}>
      <Card
        title={title}
        power={power ? emblem(power) : undefined}
        aside={<SecretMark of={secret_of} beside={title} />}
      >
        {columns.length > 0 && rows.length > 0 && (
          <div class="sheet-cells sheet-heads muted" aria-hidden="true" data-count={columns.length}>
            {columns.map((column) => (
              <span key={column}>{column}</span>
            ))}
          </div>
        )}
        {rows.map((row, index) => (
          <Line key={`${index} ${row.label}`} row={row} columns={columns} />
        ))}
        {note && <p class="muted small">{note}</p>}
        <FormButtons forms={forms} subject={title} />
      </Card>
    </div>
  );
}

function Line({ row, columns }: { row: Api<"SheetRow">; columns: string[] }) {
  const { canAct } = useCampaign();
  const [open, setOpen] = useState(false);
  const { label, cells, detail, working, power, warning } = row;
  const forms = canAct ? row.forms : [];
  const only = working.length === 0 && forms.length === 1 ? forms[0] : undefined;
  const choose = (form: Api<"Form">) => {
    setOpen(false);
    openForm(form, label);
  };
  const tappable = working.length + forms.length > 0;
  const content = (
    <>
      {power && <Roundel power={emblem(power)} size={24} />}
      <span class="row-title">
        {warning && <Icon name="warning" size={16} label="Warning" />} {label}
      </span>{" "}
      <span class="sheet-cells" data-count={cells.length}>
        {cells.map((cell, index) => (
          <span key={index} data-long={cell.length > (cells.length > 2 ? 6 : 8) || undefined}>
            <span class="visually-hidden">{columns[index]} </span>
            {cell}{" "}
          </span>
        ))}
      </span>
      {detail && <span class="sheet-detail muted small">{detail}</span>}
    </>
  );
  const shared = { class: "row sheet-row", "data-warning": warning || undefined };
  if (!tappable) return <div {...shared}>{content}</div>;
  return (
    <>
      <button {...shared} type="button" onClick={() => (only ? choose(only) : setOpen(true))}>
        {content}
      </button>
      <Sheet title={label} open={open} onClose={() => setOpen(false)}>
        {detail && <p class="muted">{detail}</p>}
        {working.map((each, index) => (
          <Working key={index} working={each} open={working.length === 1} />
        ))}
        <FormList forms={forms} onChoose={choose} />
      </Sheet>
    </>
  );
}
