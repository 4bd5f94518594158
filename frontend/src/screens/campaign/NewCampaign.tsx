import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, client } from "../../api/client";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { useRequest } from "../../api/useRequest";
import { useDraft } from "../../drafts";
import { type FormField, FormFields, filled, unfinished, type Values } from "../../forms";
import { rememberGame } from "../../table/myGames";
import { CAMPAIGN } from "../../table/shapes";
import { Button, Card, Notice, Resumed, Screen, Sheet, TextField } from "../../ui";
import { stillNeeded } from "../shared/campaignWords";
import { SeatRows } from "../shared/setup/SeatRows";
import { TemplateList } from "../shared/setup/TemplateList";
import type { Template } from "../shared/setup/templates";
import { type Figures, lacksFigures, OpeningFigures, statedFigures } from "./OpeningFigures";
import { plansOf, type Seat, Seating } from "./Seating";
import "./campaign.css";

const CREATION_TIMEOUT_MS = 60_000;

interface NewCampaignProps {
  back: () => void;
  onCreated: () => void;
}

/** A whole screen. */
export function NewCampaign({ back, onCreated }: NewCampaignProps) {
  const fetched = useFetched(() => api.GET("/api/v1/campaign-choices/"), []);
  if (fetched.data) return <SetUp choices={fetched.data} back={back} onCreated={onCreated} />;
  return <Screen title="A World at War" back={back} awaiting={fetched} />;
}

function usualSeats(powers: Api<"PowerChoice">[]): Seat[] {
  return [...new Set(powers.map(({ seat }) => seat))].map((name) => ({
    name,
    powers: powers.filter(({ seat }) => seat === name).map(({ id }) => id),
    referee: false,
  }));
}

/** No option is folded away, and no choice that has a usual answer can be left blank. */
function settled(field: FormField): FormField {
  const required =
    field.required || field.kind === "group" || (field.kind === "choice" && field.default != null);
  return { ...field, required, fields: field.fields?.map(settled) };
}

function SetUp({ choices, back, onCreated }: NewCampaignProps & { choices: Api<"CampaignChoices"> }) {
  const { route } = useLocation();
  const [refusal, setRefusal] = useState<string | null>(null);
  const { run, busy } = useRequest(setRefusal);
  const draft = useDraft("new.campaign");
  const [template, setTemplate] = draft.field<Template | null>("template", null);
  const [figures, setFigures] = draft.field("figures", statedFigures(choices.powers));
  const [values, setValues] = draft.field<Values>("values", {});
  const [arranged, setArranged] = draft.field<Seat[] | null>("arranged", null);
  const [arranging, setArranging] = useState(false);
  const [name, setName] = draft.field("name", "");

  const powers = choices.powers.filter(({ id }) => figures[id]);
  const seats = arranged ?? usualSeats(powers);
  const changeFigures = (changed: Figures) => {
    if (choices.powers.some(({ id }) => !changed[id] !== !figures[id])) setArranged(null);
    setFigures(changed);
  };
  const apply = (chosen: Template | null) => {
    const { powers: given, ...options } = chosen?.options ?? {};
    setTemplate(chosen);
    changeFigures(given ?? statedFigures(choices.powers));
    setValues(options);
  };
  const fields = choices.fields.map(settled);
  const blanks = powers.filter(({ id }) => lacksFigures(figures[id])).map((power) => power.name);
  const lacking = [
    ...(blanks.length > 2 ? [`figures for ${blanks.length} powers`] : blanks),
    ...unfinished(fields, values),
  ];
  const create = () =>
    run(async () => {
      const options = { ...filled(fields, values), powers: figures } as Api<"CampaignOptions">;
      const body: Api<"NewCampaign"> = {
        scenario: CAMPAIGN,
        name: name.trim() || "A World at War",
        options,
        seats: plansOf(seats),
        orders: template?.orders ?? [],
      };
      const game = await client(undefined, CREATION_TIMEOUT_MS).POST("/api/v1/games/", { body });
      rememberGame(game, game.token);
      draft.forget();
      onCreated();
      route(`/games/${game.id}/invite`, true);
    });
  const bar = (
    <div class="form-bar stack tight">
      <p class="muted small" role="status">
        {powers.length < 2 ? "A game takes at least two powers." : lacking.length > 0 && stillNeeded(lacking)}
      </p>
      <Button
        variant="primary"
        disabled={lacking.length > 0 || powers.length < 2}
        busy={busy}
        onClick={create}
      >
        Create the game
      </Button>
    </div>
  );
  const arrange = { text: "Edit", label: "Edit seats", onClick: () => setArranging(true) };
  return (
    <Screen title="A World at War" subtitle="New game" back={back} bar={bar}>
      <Resumed draft={draft} />
      <TemplateList chosen={template} onChoose={apply} />
      <OpeningFigures powers={choices.powers} figures={figures} onChange={changeFigures} />
      <Card title="Date and options">
        <p class="muted small">For a game that is under way, give its present date and figures.</p>
        <FormFields form={{ fields }} values={values} onChange={setValues} />
      </Card>
      <Card title="Seats" action={arrange}>
        <SeatRows
          seats={plansOf(seats).map((seat, index) => ({ ...seat, number: index + 1, taken: false }))}
          powerName={(id) => powers.find((power) => power.id === id)?.name ?? id}
        />
        <p class="muted small">
          Each seat is claimed once, by one phone, which then sees its factions' secrets.
        </p>
      </Card>
      <TextField
        label="Name of the game"
        placeholder="A World at War"
        maxLength={60}
        value={name}
        onChange={setName}
      />
      <Sheet title="Who plays what" open={arranging} onClose={() => setArranging(false)} done="OK">
        <Seating powers={powers} seats={seats} onChange={setArranged} />
      </Sheet>
      <Sheet
        title="The game was not created"
        open={refusal !== null}
        onClose={() => setRefusal(null)}
        done="OK"
      >
        <Notice tone="error">{refusal}</Notice>
      </Sheet>
    </Screen>
  );
}
