import { total } from "../../../table/forces";
import { counted } from "../../../table/names";
import { Button, Fold, Folds, NumberField, Switch } from "../../../ui";
import { Chips, RetreatFields, retreats } from "../../shared/battle/OrderFields";
import { fightsIn, lostFirst } from "../../shared/battle/units";
import { type EditionProps, ForcePicker, PlacePicker } from "./Forces";
import { HouseRules } from "./HouseRules";
import { forceAt, isBlockaded, loadsOf, technologiesOf, unitsOf } from "./questions";
import { Special } from "./Special";
import { MOST_LATER_WAVES, retreatIn, type SetupProps, withRetreat } from "./setup";

interface ChipsProps extends SetupProps {
  label: string;
  field: "attackTech" | "defenceTech" | "attackLoses" | "defenceLoses";
  choices: { id: string; name: string }[];
  numbered?: boolean;
}

function ChipsField({ setup, change, label, field, ...chips }: ChipsProps) {
  if (!chips.choices.length) return null;
  return (
    <fieldset class="odds-chips cluster">
      <legend class="eyebrow">{label}</legend>
      <Chips {...chips} value={setup[field]} onChange={(chosen) => change({ [field]: chosen })} />
    </fieldset>
  );
}

function Losses(props: EditionProps) {
  const { edition, setup, change } = props;
  const atSea = setup.kind === "sea";
  const dive = edition.combat.submarine_escape;
  const set = [
    setup.attackLoses.length && "attacker's own order",
    setup.defenceLoses.length && "defender's own order",
    !atSea && setup.keepLand && "keeps a land unit",
    atSea && (setup.attackDives || setup.defenceDives) && `submarines ${dive}`,
  ];
  const units = (defending: boolean) => unitsOf(edition, setup, defending).filter(fightsIn(edition));
  return (
    <Fold title={atSea ? "Losses and submarines" : "Order of loss"} set={set}>
      <p class="muted small">
        Tap units in the order they are lost. The rest follow, {lostFirst(edition)} first.
      </p>
      <ChipsField {...props} label="Attacker loses" field="attackLoses" choices={units(false)} numbered />
      <ChipsField {...props} label="Defender loses" field="defenceLoses" choices={units(true)} numbered />
      {atSea ? (
        <div>
          <Switch
            label={`Attacking submarines ${dive}`}
            checked={setup.attackDives}
            onChange={(attackDives) => change({ attackDives })}
          />
          <Switch
            label={`Defending submarines ${dive}`}
            checked={setup.defenceDives}
            onChange={(defenceDives) => change({ defenceDives })}
          />
        </div>
      ) : (
        <Switch
          label="Keep a land unit"
          detail="The attacker loses planes before the unit that would capture"
          checked={setup.keepLand}
          onChange={(keepLand) => change({ keepLand })}
        />
      )}
    </Fold>
  );
}

function Retreat({ setup, change }: SetupProps) {
  const orders = retreatIn(setup);
  return (
    <Fold title="Retreat" set={retreats(orders)}>
      <RetreatFields {...{ orders }} change={(changes) => change(withRetreat({ ...orders, ...changes }))} />
    </Fold>
  );
}

function SeaBattle(props: EditionProps) {
  const { edition, setup } = props;
  const enemies = total(forceAt(edition, setup, "blockade"));
  const transports = counted(loadsOf(edition, setup).length, "transport");
  return (
    <Fold
      title="Sea battle first"
      set={[isBlockaded(edition, setup) && `against ${counted(enemies, "unit")}`]}
    >
      <p class="muted small">
        The landing force is aboard {transports}. Those that survive unload if the zone is cleared, and no
        ship bombards.
      </p>
      <PlacePicker {...props} place="blockade" title="Defending fleet" />
      <PlacePicker {...props} place="escorts" title="Escorts" />
    </Fold>
  );
}

function Waves({ edition, setup, change }: EditionProps) {
  const { waves } = setup;
  return (
    <Fold title="Further waves" set={[waves.length && counted(waves.length, "more attack")]}>
      <p class="muted small">
        Each attacks what the last one left, with the first wave's technologies and orders.
      </p>
      {waves.map((wave, n) => (
        <ForcePicker
          key={n}
          {...{ edition, setup }}
          place="attack"
          title={`Wave ${n + 2}`}
          force={wave}
          onChange={(force) => change({ waves: waves.map((old, m) => (m === n ? force : old)) })}
          aside={
            <Button variant="quiet" onClick={() => change({ waves: waves.filter((_, m) => m !== n) })}>
              Drop wave {n + 2}
            </Button>
          }
        />
      ))}
      {waves.length < MOST_LATER_WAVES && (
        <Button icon="plus" onClick={() => change({ waves: [...waves, {}] })}>
          Add a wave
        </Button>
      )}
    </Fold>
  );
}

function Technologies(props: EditionProps) {
  const { edition, setup } = props;
  const [attacking, defending] = [
    technologiesOf(edition, setup, false),
    technologiesOf(edition, setup, true),
  ];
  if (!attacking.length && !defending.length) return null;
  const set = [
    ...attacking.map(({ id, name }) => setup.attackTech.includes(id) && name),
    ...defending.map(({ id, name }) => setup.defenceTech.includes(id) && `${name} (defender)`),
  ];
  return (
    <Fold title="Technologies" set={set}>
      <ChipsField {...props} label="Attacker has" field="attackTech" choices={attacking} />
      <ChipsField {...props} label="Defender has" field="defenceTech" choices={defending} />
    </Fold>
  );
}

export function RaidLimit({ edition, setup, change }: EditionProps) {
  return (
    <NumberField
      label={
        edition.factories.raids === "cash" ? "IPCs the defender holds" : "Damage the factory can still take"
      }
      placeholder="No limit"
      min={1}
      value={setup.cap || null}
      onChange={(cap) => change({ cap: Math.max(0, Math.trunc(cap ?? 0)) })}
    />
  );
}

export function Options(props: EditionProps) {
  return (
    <Folds>
      {props.setup.kind === "amphibious" && <SeaBattle {...props} />}
      {props.setup.kind !== "raid" && (
        <>
          <Special {...props} />
          <Losses {...props} />
          <Retreat {...props} />
          <Waves {...props} />
        </>
      )}
      <Technologies {...props} />
      <HouseRules {...props} />
    </Folds>
  );
}
