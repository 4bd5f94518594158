import { messageOf, Refused } from "../../../../api/client";
import type { Api } from "../../../../api/types";
import { useFetched } from "../../../../api/useFetched";
import { blanksIn } from "../../../../table/blanks";
import { useEntry, useTable } from "../../../../table/useTable";
import { Button, Card, Notice, Row, Sheet, toast } from "../../../../ui";
import { Told } from "../../../shared/game/Told";
import { total, waitingOf } from "../../frame/waitingUnits";

interface CollectProps {
  buyers: Api<"Buyer">[];
  onPlace: (power: string) => void;
  onClose: () => void;
}

const END_TURN = { type: "end_turn" } as const;

/** The end of a turn: each acting power's income, part by part, and what else happens. */
export function CollectSheet({ buyers, onPlace, onClose }: CollectProps) {
  const table = useTable();
  const { state, game, preview, powerName } = table;
  const { enter, busy } = useEntry();
  const { data, error } = useFetched(() => preview(END_TURN), [game.version]);
  const end = async () => {
    const delivery = await enter(END_TURN);
    if (delivery) onClose();
    if (delivery?.status !== "done") return;
    const { powers, turn } = delivery.answer.state;
    const held = buyers.map(({ power }) => `${powerName(power)} has ${powers[power]?.ipcs}`);
    toast(`${held.join(", and ")}. ${powerName(turn)} is next.`);
  };
  const bar = (
    <Button variant="primary" busy={busy} onClick={end}>
      Collect and end turn
    </Button>
  );
  const builder = buyers.find(({ power }) => total(waitingOf(table, power).factories) > 0);
  return (
    <Sheet title={`End of turn: ${powerName(state.turn)}`} bar={bar} onClose={onClose}>
      {error instanceof Refused && blanksIn(error.problem).length === 0 && !busy && (
        <Notice
          tone="warning"
          action={builder && <Button onClick={() => onPlace(builder.power)}>Place</Button>}
        >
          {messageOf(error)}
        </Notice>
      )}
      {buyers.map(({ power, income }) => (
        <Card key={power} title={powerName(power)} power={power}>
          <Row title="In hand" value={state.powers[power]?.ipcs} />
          {income.map(({ text, ipcs }) => (
            <Row key={text} title={text} value={ipcs < 0 ? `−${-ipcs}` : `+${ipcs}`} />
          ))}
          {income.length === 0 && <Row title="No income" />}
        </Card>
      ))}
      {data && !error && <Told lines={data.lines.slice(1)} warnings={data.warnings} />}
    </Sheet>
  );
}
