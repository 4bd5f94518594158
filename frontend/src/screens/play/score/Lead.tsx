import { useTable } from "../../../table/useTable";
import { Icon } from "../../../ui";
import { Result } from "../turn/Victory";
import { membersOf } from "./standings";
import "./Lead.css";

/** Who would win if time were called now; or the victory check's verdict; or how the game ended. */
export function Lead() {
  const table = useTable();
  const { lead, winner } = table.state;
  if (table.game.ending) return <Result ending={table.game.ending} />;
  const { side, text } = winner ?? lead;
  const supposing = table.game.time.time_called ? "Time is called" : "If time were called now";
  return (
    <section
      class="lead beside"
      aria-label="Who is ahead"
      data-power={side ? membersOf(table, side)[0] : undefined}
    >
      <Icon name={winner ? "flag" : "clock"} size={26} />
      <p>
        <span>{winner ? `Decided in round ${winner.round}` : supposing}</span> <b>{text}</b>
      </p>
    </section>
  );
}
