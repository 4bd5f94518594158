import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { Card, Pending, Row, SearchField, Sheet } from "../../ui";
import { folded, tidied, usePlayers } from "./usePlayers";

const MOST_SHOWN = 50;

/** `player` is null for a name that the league does not have yet. */
export interface Picked {
  player: number | null;
  name: string;
}

interface Props {
  onPick: (picked: Picked) => void;
  /** Which players to offer; all of them unless given. */
  offer?: (player: Api<"PlayerView">) => boolean;
  /** Why a player is not offered, after their name: "is entered already". */
  unoffered?: string;
  /** Take no new name. */
  existingOnly?: boolean;
}

export function PlayerSearch({ onPick, offer = () => true, unoffered, existingOnly }: Props) {
  const fetched = usePlayers();
  const [typed, setTyped] = useState("");
  if (!fetched.data) return <Pending fetched={fetched} />;
  const name = tidied(typed) && typed.trim();
  const isCalledSo = (player: Api<"PlayerView">) =>
    [player.name, ...player.other_names].some((known) => tidied(known) === tidied(name));
  const alike = fetched.data.filter(
    (player) => folded(player.name).includes(folded(name)) || isCalledSo(player),
  );
  const found = alike.filter(offer).sort((a, b) => a.name.localeCompare(b.name));
  const isNew = !existingOnly && name && !alike.some(isCalledSo);
  const withheld = unoffered && alike.find((player) => isCalledSo(player) && !offer(player));
  const takeTheOnly = (event: Event) => {
    event.preventDefault();
    event.stopPropagation(); // or the Enter key would submit the form that the picker lies in
    const [first, second] = found;
    if (first && !second && !isNew) onPick({ player: first.id, name: first.name });
    else if (!first && isNew) onPick({ player: null, name });
  };
  return (
    <>
      <form onSubmit={takeTheOnly}>
        <SearchField
          label={existingOnly ? "Find a player" : "Find or add a name"}
          maxLength={60}
          value={typed}
          onChange={setTyped}
        />
      </form>
      {withheld && (
        <p class="muted">
          {withheld.name} {unoffered}. For somebody else of that name, add a surname or an initial.
        </p>
      )}
      {found.length > 0 || isNew ? (
        <Card>
          {found.slice(0, MOST_SHOWN).map((one) => (
            <Row
              key={one.id}
              title={one.name}
              detail={name && !folded(one.name).includes(folded(name)) && `Also known as ${name}`}
              onClick={() => onPick({ player: one.id, name: one.name })}
            />
          ))}
          {isNew && (
            <Row
              icon="plus"
              title={`Add ${name}`}
              detail="New to this league"
              onClick={() => onPick({ player: null, name })}
            />
          )}
        </Card>
      ) : (
        !withheld && (
          <p class="muted">{name || existingOnly ? "Nobody to choose." : "Type a name to add it."}</p>
        )
      )}
      {found.length > MOST_SHOWN && <p class="muted small">Type a name to find the others.</p>}
    </>
  );
}

/** A sheet that asks for one player. It is open while it is rendered, and asks to close after a pick. */
export function PlayerPicker({
  title,
  onClose,
  onPick,
  ...rest
}: Props & { title: string; onClose: () => void }) {
  const pick = (picked: Picked) => {
    onClose();
    onPick(picked);
  };
  return (
    <Sheet title={title} onClose={onClose} tall>
      <PlayerSearch {...rest} onPick={pick} />
    </Sheet>
  );
}
