import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { CAMPAIGN } from "../../../table/shapes";
import { Button, Card, Chip, IconButton } from "../../../ui";
import { type Picked, PlayerPicker } from "../PlayerPicker";
import { useLeague } from "../useLeague";
import { usePlayers } from "../usePlayers";
import { powerName, SIDES, type Side } from "../words";
import type { FieldsProps } from "./GameFields";

type Part = Api<"Part">;

/** Offered for a game whose board the app does not have. */
const MAJOR_POWERS = {
  axis: ["germany", "japan", "italy"],
  allies: ["ussr", "uk", "usa", "china", "france"],
};
/** As a game of A World at War in the app names them, so that a player's record adds up. */
const CAMPAIGN_POWERS: Record<Side, Api<"PowerChoice">["id"][]> = {
  axis: ["germany", "italy", "japan"],
  allies: ["britain", "france", "usa", "russia", "china"],
};

export function TeamFields({ game, set, powers }: FieldsProps & { powers?: { id: string; side: string }[] }) {
  const { league } = useLeague();
  const me = usePlayers().data?.find(({ id }) => id === league.me?.player);
  const [picking, pick] = useState<Side>();
  const playing = (id: number) => [...game.axis, ...game.allies].some(({ player }) => player === id);
  const add = (side: Side, picked: Picked) => set({ [side]: [...game[side], picked] });
  const powersOf = (side: Side) =>
    powers?.filter((one) => one.side === side).map(({ id }) => id) ??
    (game.edition === CAMPAIGN ? CAMPAIGN_POWERS : MAJOR_POWERS)[side];
  return (
    <>
      {SIDES.map((side) => (
        <Card key={side} title={capitalized(side)}>
          {game[side].map((part, index) => (
            <Teammate
              key={part.player ?? part.name}
              part={part}
              offered={powersOf(side)}
              onChange={(...parts) =>
                set({ [side]: game[side].flatMap((other, at) => (at === index ? parts : other)) })
              }
            />
          ))}
          <div class="columns">
            {me && !playing(me.id) && (
              <Button
                label={`Me for the ${capitalized(side)}`}
                onClick={() => add(side, { player: me.id, name: me.name })}
              >
                Me
              </Button>
            )}
            <Button
              variant={game[side].length > 0 ? "quiet" : "secondary"}
              icon="plus"
              label={`Add a player to the ${capitalized(side)}`}
              onClick={() => pick(side)}
            >
              Add a player
            </Button>
          </div>
        </Card>
      ))}
      {picking && (
        <PlayerPicker
          title={`Who played the ${capitalized(picking)}?`}
          offer={({ id }) => !playing(id)}
          unoffered="is in this game already"
          onPick={(picked) => add(picking, picked)}
          onClose={() => pick(undefined)}
        />
      )}
    </>
  );
}

/** `onChange` gets what takes this player's place: the changed part, or nothing. */
function Teammate({
  part,
  offered,
  onChange,
}: {
  part: Part;
  offered: string[];
  onChange: (...parts: Part[]) => void;
}) {
  const held = part.powers ?? [];
  const toggle = (power: string) =>
    onChange({
      ...part,
      powers: held.includes(power) ? held.filter((one) => one !== power) : [...held, power],
    });
  return (
    <fieldset class="stack tight" aria-label={part.name ?? ""}>
      <div class="spread">
        <b class="league-teammate">{part.name}</b>
        <IconButton icon="close" label={`Remove ${part.name}`} onClick={() => onChange()} />
      </div>
      <div class="cluster">
        {[...new Set([...offered, ...held])].map((power) => (
          <Chip
            key={power}
            power={power}
            icon={held.includes(power) ? "check" : undefined}
            selected={held.includes(power)}
            onClick={() => toggle(power)}
          >
            {powerName(power)}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}
