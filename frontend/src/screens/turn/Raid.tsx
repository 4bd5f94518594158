import { useState } from "preact/hooks";
import { answer, messageOf } from "../../api/client";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { counted } from "../../table/names";
import { useTable } from "../../table/useTable";
import { Button, Card, Loading, Notice, Row, Sheet, Stepper, Switch } from "../../ui";
import { TerritoryList } from "../game/TerritoryList";
import { AaGun, enemyLands, useAaGun } from "./AaGun";
import { Outcome, OutcomeSheet, useOutcome } from "./Outcome";
import { Roll, useRoll } from "./Roll";

/** A strategic bombing raid: the target, then the bombers and their dice. */
export function RaidSheet({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { connection, state } = table;
  const [land, setLand] = useState<Api<"Territory">>();
  const values = useFetched(
    () => answer(connection.api.GET("/api/v1/games/{id}/units/", connection.path)),
    [],
  );
  if (land && values.data) return <Raid land={land} values={values.data.powers} onClose={onClose} />;
  const targets = enemyLands(table).filter(({ id }) => state.territories[id]?.factory);
  return (
    <Sheet title="Raid which factory?" onClose={onClose}>
      {values.error !== undefined && (
        <Notice tone="error" action={<Button onClick={values.retry}>Try again</Button>}>
          {messageOf(values.error)}
        </Notice>
      )}
      {land && values.loading ? <Loading /> : <TerritoryList lands={targets} onPick={setLand} />}
    </Sheet>
  );
}

interface RaidProps {
  land: Api<"Territory">;
  values: Api<"UnitValues">["powers"];
  onClose: () => void;
}

function Raid({ land, values, onClose }: RaidProps) {
  const { state } = useTable();
  const [bombers, setBombers] = useState(1);
  const [defended, setDefended] = useState(true);
  const gun = useAaGun(land.id, bombers);
  const flak = useOutcome(onClose);
  const raid = useOutcome(onClose);

  const hitsOn = Math.max(...(values[gun.owner] ?? []).map((unit) => unit.anti_aircraft));
  const fired = flak.outcome?.events.find((event) => event.type === "aa_fired");
  const hits =
    fired?.volley.hits ?? gun.roll.total ?? gun.roll.faces?.filter((face) => face <= hitsOn).length;
  const survivors = bombers - (defended ? (hits ?? 0) : 0);
  const { attack_dice = 1, best_die } = values[state.turn]?.find((unit) => unit.raids) ?? {};
  const scoring = best_die ? survivors : survivors * attack_dice;
  const bombs = useRoll(survivors * attack_dice, {
    name: "Total",
    min: scoring,
    max: 6 * scoring,
    typed: true,
  });

  const outcome = raid.outcome ?? (survivors === 0 ? flak.outcome : undefined);
  if (outcome) return <OutcomeSheet outcome={outcome} onClose={onClose} />;

  const gunToFire = defended && !fired;
  // Real bombing dice cannot be counted out until the service has rolled for the gun.
  const gunFirst = gunToFire && gun.roll.source === "service" && bombs.source !== "service";
  const fireGun = () =>
    flak.roll({ type: "aa_fire", territory: land.id, planes: bombers, aa_power: gun.owner });
  const bomb = () =>
    raid.roll({
      type: "raid",
      territory: land.id,
      bombers: fired ? survivors : bombers,
      rolls: bombs.faces,
      damage: bombs.total,
      ...(gunToFire && {
        aa_gun: true,
        aa_power: gun.owner,
        aa_rolls: gun.roll.faces,
        aa_hits: gun.roll.total,
      }),
    });
  const bar = (
    <Button
      variant="primary"
      disabled={!gunFirst && (!bombs.ready || (gunToFire && !gun.roll.ready))}
      busy={flak.busy || raid.busy}
      onClick={gunFirst ? fireGun : bomb}
    >
      {gunFirst ? "Fire the AA gun" : `Raid with ${counted(fired ? survivors : bombers, "bomber")}`}
    </Button>
  );
  return (
    <Sheet title={`Raid on ${land.name}`} bar={bar} onClose={onClose}>
      {flak.outcome ? (
        <Outcome outcome={flak.outcome} />
      ) : (
        <Card>
          <Row
            title="Bombers"
            value={<Stepper label="bombers" value={bombers} min={1} max={50} onChange={setBombers} />}
          />
          <Switch label="An AA gun defends it" checked={defended} onChange={setDefended} />
        </Card>
      )}
      {gunToFire && <AaGun gun={gun} />}
      <Roll label="Bombing dice" roll={bombs} sourceOnly={defended && hits === undefined} />
    </Sheet>
  );
}
