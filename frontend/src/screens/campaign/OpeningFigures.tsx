import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { Card, Chip, NumberField, Switch } from "../../ui";

type Figure = "brps" | "base" | "year_start";
type PowerFigures = Partial<Record<Figure, number | null>>;

/** By power. One that is not in the game has none. */
export type Figures = Record<string, PowerFigures | undefined>;

const COLUMNS: [Figure, string][] = [
  ["brps", "BRPs"],
  ["base", "Base"],
  ["year_start", "Year began"],
];

export const statedFigures = (powers: Api<"PowerChoice">[]): Figures =>
  Object.fromEntries(powers.map(({ id, base }) => [id, { base }]));

export const lacksFigures = (figures?: PowerFigures) => figures?.brps == null || figures.base == null;

interface Props {
  powers: Api<"PowerChoice">[];
  figures: Figures;
  onChange: (figures: Figures) => void;
}

export function OpeningFigures({ powers, figures, onChange }: Props) {
  const [asked, setAsked] = useState(false);
  const midYear = asked || powers.some(({ id }) => figures[id]?.year_start != null);
  const columns = COLUMNS.slice(0, midYear ? 3 : 2);
  const setMidYear = (on: boolean) => {
    setAsked(on);
    const cleared = Object.entries(figures).map(([id, own]) => [id, own && { ...own, year_start: null }]);
    if (!on) onChange(Object.fromEntries(cleared));
  };
  return (
    <Card title="Opening figures">
      <p class="muted small">
        From your scenario card. The rulebook states only three bases. Tap a power to leave it out.
      </p>
      <div class="opening" data-columns={columns.length}>
        <span />
        {columns.map(([figure, heading]) => (
          <span key={figure} class="eyebrow" aria-hidden="true">
            {heading}
          </span>
        ))}
        {powers.map(({ id, name, base }) => {
          const own = figures[id];
          return [
            <Chip
              key={id}
              selected={Boolean(own)}
              icon={own ? "check" : "plus"}
              onClick={() => onChange({ ...figures, [id]: own ? undefined : { base } })}
            >
              {name}
            </Chip>,
            ...columns.map(([figure, heading]) => (
              <NumberField
                key={`${id} ${figure}`}
                hideLabel
                label={`${name}: ${heading}`}
                min={figure === "base" ? 0 : undefined}
                disabled={!own}
                value={own?.[figure] ?? null}
                onChange={(value) => onChange({ ...figures, [id]: { ...own, [figure]: value } })}
              />
            )),
          ];
        })}
      </div>
      <Switch
        label="Entering in mid-year"
        detail="Also give each total as the year began"
        checked={midYear}
        onChange={setMidYear}
      />
    </Card>
  );
}
