import { spelled } from "../../../../table/describe";
import { merged, total } from "../../../../table/forces";
import { counted } from "../../../../table/names";
import { useTable } from "../../../../table/useTable";
import { Fold, Folds } from "../../../../ui";
import { countWith, type DraftProps } from "./draft";
import { loader, piecesOf } from "./fleets";
import { Stacks } from "./Offers";
import { PickFleet } from "./PickFleet";
import { PickUnits } from "./pickers";
import { roster } from "./roster";
import { Barred } from "./SeaZones";
import { whyNoLanding } from "./waters";

export function AttackersAtSea(props: DraftProps) {
  const table = useTable();
  const { power, kind, fleet } = props.draft;
  const { fleetOf } = loader(table, power);
  return (
    <section class="stack" aria-label="Attack at sea">
      <PickFleet
        label="Attacking fleet"
        landing={kind !== "sea"}
        power={power}
        units={roster(table, power, "fleet")}
        fleet={fleet}
        onChange={(changed) => props.change({ fleet: changed })}
      >
        <Stacks
          {...props}
          atSea
          force={piecesOf(table, fleet)}
          becomes={(pieces) => ({ fleet: fleetOf(pieces, fleet) })}
        />
      </PickFleet>
    </section>
  );
}

export function AttackersOnLand(props: DraftProps) {
  const table = useTable();
  const { draft, change } = props;
  const { power, kind, seaBattleFirst } = draft;
  const assault = kind === "amphibious";
  const elsewhere = merged(draft.seaborne, draft.bombard);
  const bombers = countWith(table, draft.overland, "raids");
  const jumpers = table.edition.units.filter(({ id }) =>
    table.state.forces[power]?.paratroopers?.includes(id),
  );
  return (
    <section class="stack" aria-label="Attack on land">
      {assault && !seaBattleFirst && <Landing {...props} />}
      <PickUnits
        label={assault ? "Overland and by air" : "Attacking units"}
        units={roster(table, power, "overland")}
        force={draft.overland}
        onChange={(overland) => change({ overland })}
      >
        <Stacks {...props} atSea={false} force={draft.overland} becomes={(overland) => ({ overland })} />
      </PickUnits>
      {bombers > 0 && jumpers.length > 0 && (
        <PickUnits
          label="Paratroopers, one to a bomber"
          units={jumpers}
          force={draft.paratroopers}
          most={bombers}
          onChange={(paratroopers) => change({ paratroopers })}
        />
      )}
      {assault && seaBattleFirst && (
        <Folds>
          <Fold title="From another sea zone" set={[total(elsewhere) && spelled(table, elsewhere)]}>
            <Landing {...props} />
          </Fold>
        </Folds>
      )}
    </section>
  );
}

/** The troops that land from a sea zone where there is no battle, and the ships that bombard for them. */
function Landing({ draft, change }: DraftProps) {
  const table = useTable();
  const { power, seaBattleFirst, seaborne, bombard } = draft;
  const why = whyNoLanding(table, draft);
  const entered = merged(seaborne, bombard);
  const transports = loader(table, power).pack(seaborne).length;
  const undamaged = table.edition.units.some((unit) => unit.stays_damaged) ? ", undamaged" : "";
  return (
    <Barred why={why.seaborne} entered={entered}>
      <PickUnits
        label={seaBattleFirst ? "Landing from another sea zone" : "From transports"}
        aside={<span class="pick-note">{transports > 0 && `Takes ${counted(transports, "transport")}`}</span>}
        units={roster(table, power, "seaborne")}
        force={seaborne}
        onChange={(force) => change({ seaborne: force })}
      />
      {(!seaBattleFirst || total(entered) > 0) && (
        <Barred why={why.seaborne ? undefined : why.bombard} entered={bombard}>
          <PickUnits
            label={seaBattleFirst ? "Bombarding from that zone" : `Bombarding ships${undamaged}`}
            units={roster(table, power, "bombard")}
            force={bombard}
            onChange={(force) => change({ bombard: force })}
          />
        </Barred>
      )}
    </Barred>
  );
}
