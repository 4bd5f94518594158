import type { Api, Force } from "../../../api/types";
import { total } from "../../../table/forces";
import { useTable } from "../../../table/useTable";
import { ForceLine } from "../../../ui";
import "./BattleSides.css";

type Toll = Api<"SpaceToll">;

/** What can become of a unit besides being lost or staying: as a caption, and after its power's name. */
const FATES = [
  ["cargo_lost", "Cargo lost with them", "loses as cargo"],
  ["retreated", "Retreated", "retreats with"],
  ["submerged", "Submerged", "submerges"],
  ["withdrew", "Withdrew", "withdraws"],
  ["held_back", "Held back", "holds back"],
] as const satisfies [keyof Toll, string, string][];

export function UnitsLine({ caption, force, power }: { caption: string; force: Force; power?: string }) {
  const { edition } = useTable();
  return (
    <fieldset class="battle-zone beside" data-power={power} aria-label={caption}>
      <span class="muted small">{caption}</span>
      <ForceLine counts={force} units={edition.units} empty="None" size={26} />
    </fieldset>
  );
}

/** The pieces of one power to take from one space, or to move out of it. `owner` is named in each line. */
export function Fates({ toll, owner }: { toll: Toll; owner?: { flag: string; name: string } }) {
  const line = (force: Force, caption: string, verb: string) => (
    <UnitsLine
      key={caption}
      caption={owner ? `${owner.name} ${verb}` : caption}
      force={force}
      power={owner?.flag}
    />
  );
  return (
    <>
      {line(toll.lost, "Losses", "loses")}
      {FATES.map(([fate, caption, verb]) => total(toll[fate]) > 0 && line(toll[fate], caption, verb))}
    </>
  );
}
