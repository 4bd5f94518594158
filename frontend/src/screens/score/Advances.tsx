import type { Api } from "../../api/types";
import { counted } from "../../table/names";
import { useTable } from "../../table/useTable";
import { Card, Chip, Roundel, Row } from "../../ui";

export function Technologies({ powers }: { powers: string[] }) {
  const { state, technologies, powerName } = useTable();
  if (!state.options.research) return null;
  const rows = powers.flatMap((power) => {
    const { technologies: owned = [], research_tokens: tokens } = state.powers[power] ?? {};
    const art = <Roundel power={power} size={28} />;
    const whose = powers.length > 1 ? `${powerName(power)}: ` : "";
    const developed = owned
      .flatMap((id) => technologies.get(id) ?? [])
      .map(({ name, summary }) => <Row key={power + name} art={art} title={whose + name} detail={summary} />);
    return tokens
      ? [...developed, <Row key={power} art={art} title={whose + counted(tokens, "research token")} />]
      : developed;
  });
  return <Card title="Technologies">{rows.length ? rows : <p class="muted">None developed yet.</p>}</Card>;
}

export function Objectives({ powers }: { powers: string[] }) {
  const { state, powerName } = useTable();
  const rows = powers.flatMap((power) =>
    (state.powers[power]?.objectives ?? []).map((objective) => (
      <Row
        key={objective.id}
        art={<Roundel power={power} size={28} />}
        title={`${powerName(power)}, +${objective.bonus}`}
        detail={objective.text}
        value={<Progress objective={objective} />}
      />
    )),
  );
  return rows.length ? <Card title="National objectives">{rows}</Card> : null;
}

function Progress({ objective: { met, held, needed } }: { objective: Api<"ObjectiveStanding"> }) {
  if (met === null) return <Chip tone="warning">{"If\u00a0true"}</Chip>;
  return met ? (
    <Chip tone="good" icon="check">
      Met
    </Chip>
  ) : (
    <Chip>{`${held}\u00a0of\u00a0${needed}`}</Chip>
  );
}
