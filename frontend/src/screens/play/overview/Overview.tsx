import { useMemo, useState } from "preact/hooks";
import { capitalized, counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Roundel } from "../../../ui";
import type { Box } from "../map/plane";
import { SpaceSheet } from "../map/SpaceSheet";
import { homeTheatre, Theatres } from "../map/Theatres";
import { WorldMap } from "../map/WorldMap";
import { IncomeHead } from "../score/IncomeHead";
import { hasCities, membersOf } from "../score/standings";
import "./Overview.css";

/** The map and the score, which a tablet or a laptop has room for beside a game's tabs. */
export function Overview({ withScore }: { withScore: boolean }) {
  const table = useTable();
  const { state } = table;
  const home = useMemo(() => homeTheatre(table), [state.turn]);
  const [chosen, choose] = useState<{ turn: string; box: Box }>();
  const [picked, setPicked] = useState<string>();
  return (
    <>
      <WorldMap
        position={state.territories}
        changed={state.this_turn.captured}
        focus={chosen?.turn === state.turn ? chosen.box : home}
        picked={picked}
        onPick={setPicked}
      >
        <Theatres onFocus={(box) => choose({ turn: state.turn, box })} />
      </WorldMap>
      {withScore && (
        <div class="overview-score">
          {Object.keys(state.sides).map((side) => (
            <Side key={side} side={side} />
          ))}
        </div>
      )}
      {picked && (
        <SpaceSheet space={picked} position={state.territories} onClose={() => setPicked(undefined)} />
      )}
    </>
  );
}

function Side({ side }: { side: string }) {
  const table = useTable();
  const { state, powerName } = table;
  const { production, victory_cities: cities = 0 } = state.sides[side] ?? {};
  const members = membersOf(table, side).filter((id) => state.powers[id]?.has_treasury);
  return (
    <table>
      <caption>
        <b>{capitalized(side)}</b>{" "}
        <span class="muted small">
          Income {production}
          {hasCities(table) && ` · ${counted(cities, "city", "cities")}`}
        </span>
      </caption>
      <IncomeHead />
      <tbody>
        {members.map((id) => (
          <tr key={id} data-power={id} aria-current={id === state.turn || undefined}>
            <th scope="row">
              <span class="beside">
                <Roundel power={id} size={22} />
                {powerName(id)}
              </span>
            </th>
            <td>{state.powers[id]?.production}</td>
            <td>{state.powers[id]?.ipcs}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
