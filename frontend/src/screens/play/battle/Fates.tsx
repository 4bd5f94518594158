import type { Api, Force } from "../../../api/types";
import { total } from "../../../table/forces";
import { useTable } from "../../../table/useTable";
import { ForceLine } from "../../../ui";
import "./BattleSides.css";

type Toll = Api<"SpaceToll">;

/** What can become of a unit besides being lost or staying. */
const FATES = [
  ["cargo_lost", "Cargo lost with them"],
  ["retreated", "Retreated"],
  ["submerged", "Submerged"],
  ["withdrew", "Withdrew"],
  ["held_back", "Held back"],
] as const satisfies [keyof Toll, string][];

export function UnitsLine({ caption, force }: { caption: string; force: Force }) {
  const { edition } = useTable();
  return (
    <fieldset class="battle-zone beside" aria-label={caption}>
      <span class="muted small">{caption}</span>
      <ForceLine counts={force} units={edition.units} empty="None" size={26} />
    </fieldset>
  );
}

/** The pieces of one power to take from one space, or to move out of it. */
export function Fates({ toll }: { toll: Toll }) {
  return (
    <>
      <UnitsLine caption="Losses" force={toll.lost} />
      {FATES.map(
        ([fate, caption]) =>
          total(toll[fate]) > 0 && <UnitsLine key={fate} caption={caption} force={toll[fate]} />,
      )}
    </>
  );
}
