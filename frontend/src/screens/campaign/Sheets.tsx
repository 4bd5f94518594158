import { useState } from "preact/hooks";
import { answer } from "../../api/client";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { emblem } from "../../table/emblem";
import { search } from "../../table/names";
import { Button, Card, Empty, Icon, Pending, Roundel, Row, SearchField, Sheet } from "../../ui";
import { openForm } from "./FormSheet";
import { Frame } from "./Frame";
import { SecretMark } from "./Outcome";
import { useCampaign } from "./useCampaign";
import { Working } from "./Working";

export function SheetList() {
  const { state, href } = useCampaign();
  const [typed, setTyped] = useState("");
  const named = state.sheets.map((sheet) => ({
    ...sheet,
    name: sheet.title,
    aliases: sheet.rules.split(", "),
  }));
  const found = search(named, typed);
  return (
    <Frame tab="sheets">
      <SearchField label="Find a sheet or a rule number" value={typed} onChange={setTyped} />
      <nav class="sheet-index" aria-label="Record sheets">
        {found.map(({ id, title, rules }) => (
          <a key={id} href={href(`/sheets/${id}`)}>
            <b>{title}</b> <span class="muted small">{rules}</span>
          </a>
        ))}
      </nav>
      {found.length === 0 && <Empty icon="search" title="No sheet by that name" />}
    </Frame>
  );
}

export function SheetPage({ sheet: id }: { sheet: string }) {
  const { api, connection, game, state, canAct, href } = useCampaign();
  const fetched = useFetched(
    () =>
      answer(api.GET("/api/v1/games/{id}/sheets/{sheet}/", { params: { path: { id: game.id, sheet: id } } })),
    [id, game.version, game.seat, connection.online.value],
  );
  const sheet = fetched.data?.id === id ? fetched.data : undefined;
  const [main, ...others] = (canAct && sheet?.forms) || [];
  const bar = main && (
    <Button variant="primary" icon={main.secret ? "eye" : undefined} onClick={() => openForm(main)}>
      {main.title}
    </Button>
  );
  const title = state.sheets.find((other) => other.id === id)?.title ?? "Sheet";
  return (
    <Frame tab="sheets" title={title} back={href("/sheets")} bar={bar}>
      {(!sheet || fetched.error !== undefined) && <Pending fetched={fetched} />}
      <FormButtons forms={others} />
      <div class="campaign-cards">
        {sheet?.sections.map((section, index) => (
          <Section key={`${index} ${section.title}`} section={section} />
        ))}
      </div>
      {sheet && <p class="muted small">Rules {sheet.rules}</p>}
    </Frame>
  );
}

function FormButtons({ forms, subject }: { forms: Api<"Form">[]; subject?: string }) {
  const { canAct } = useCampaign();
  if (!canAct || forms.length === 0) return null;
  return (
    <div class="form-buttons cluster">
      {forms.map((form, index) => (
        <Button key={index} icon={form.secret ? "eye" : undefined} onClick={() => openForm(form, subject)}>
          {form.title}
        </Button>
      ))}
    </div>
  );
}

function Section({ section }: { section: Api<"SheetSection"> }) {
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
          <span key={index} data-long={cell.length > 6 || undefined}>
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
        {forms.length > 0 && (
          <Card>
            {forms.map((form, index) => (
              <Row
                key={index}
                title={form.title}
                detail={form.rule && `Rule ${form.rule}`}
                value={<Icon name="forward" size={16} />}
                onClick={() => choose(form)}
              />
            ))}
          </Card>
        )}
      </Sheet>
    </>
  );
}
