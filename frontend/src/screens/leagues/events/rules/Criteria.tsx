import { useState } from "preact/hooks";
import { useDraft } from "../../../../drafts";
import { type Names, search } from "../../../../table/names";
import { Button, Card, IconButton, Resumed, Row, SearchField, Sheet } from "../../../../ui";
import { CRITERIA, type Criterion, criterionInWords } from "../words";

const MEASURES: Criterion[] = [{ by: "cities" }, { by: "production" }, { by: "production-gain" }];
const LAST_WORDS: Criterion[] = [
  { by: "side", side: "axis" },
  { by: "side", side: "allies" },
  { by: "referee" },
];
const MOST = { criteria: 8, territories: 100 };

/** Nothing is asked after one of these. */
const isLastWord = ({ by }: Criterion) => by === "side" || by === "referee";

interface Props {
  /** Without a board, no territories can be chosen. */
  names?: Names;
  criteria: Criterion[];
  onChange: (criteria: Criterion[]) => void;
}

export function Criteria({ names, criteria, onChange }: Props) {
  const [adding, setAdding] = useState<"any" | "territories" | null>(null);
  const close = () => setAdding(null);
  const measures = criteria.filter((each) => !isLastWord(each));
  const add = (added: Criterion) => {
    onChange(isLastWord(added) ? [...measures, added] : [...measures, added, ...criteria.filter(isLastWord)]);
    close();
  };
  const used = criteria.map(criterionInWords);
  return (
    <Card title="When time is called">
      <p class="muted small">
        The first of these that parts the sides decides.
        {criteria.length === 0 && " With none, the most income gained wins."}
      </p>
      {criteria.map((criterion, place) => (
        <Row
          key={place}
          title={`${place + 1}. ${used[place]}`}
          detail={names && criterion.territories?.map((land) => names.placeName(land)).join(", ")}
          value={
            <>
              {place > 0 && !isLastWord(criterion) && (
                <IconButton
                  icon="up"
                  label={`Move up: ${used[place]}`}
                  onClick={() => onChange(criteria.toSpliced(place, 1).toSpliced(place - 1, 0, criterion))}
                />
              )}
              <IconButton
                icon="close"
                label={`Remove: ${used[place]}`}
                onClick={() => onChange(criteria.toSpliced(place, 1))}
              />
            </>
          }
        />
      ))}
      <Button icon="plus" disabled={criteria.length >= MOST.criteria} onClick={() => setAdding("any")}>
        Add a criterion
      </Button>
      {adding === "any" && (
        <Sheet title="Add a criterion" onClose={close}>
          <Card>
            {names && <Row title={CRITERIA.territories} onClick={() => setAdding("territories")} />}
            {[...MEASURES, ...LAST_WORDS]
              .filter((each) => !used.includes(criterionInWords(each)))
              .map((each) => (
                <Row key={criterionInWords(each)} title={criterionInWords(each)} onClick={() => add(each)} />
              ))}
          </Card>
        </Sheet>
      )}
      {adding === "territories" && names && (
        <Territories
          names={names}
          onClose={close}
          onDone={(territories) => add({ by: "territories", territories })}
        />
      )}
    </Card>
  );
}

function Territories({
  names,
  onDone,
  onClose,
}: {
  names: Names;
  onDone: (ids: string[]) => void;
  onClose: () => void;
}) {
  const draft = useDraft("event-territories", names.board.name);
  const [chosen, setChosen] = draft.field<string[]>("chosen", []);
  const [typed, setTyped] = useState("");
  const lands = names.board.territories.toSorted((a, b) => a.name.localeCompare(b.name));
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const done = () => {
    draft.forget();
    onDone(chosen);
  };
  const main = {
    text: `Count these ${chosen.length}`,
    disabled: chosen.length === 0 || chosen.length > MOST.territories,
    onClick: done,
  };
  return (
    <Sheet title="Which territories count?" tall onClose={onClose} main={main}>
      <Resumed draft={draft} />
      <SearchField label="Find a territory" value={typed} onChange={setTyped} />
      <Card>
        {(typed.trim() ? search(lands, typed) : lands).map(({ id, name, victory_city }) => (
          <Row
            key={id}
            title={name}
            detail={victory_city}
            selected={chosen.includes(id)}
            onClick={() => toggle(id)}
          />
        ))}
      </Card>
    </Sheet>
  );
}
