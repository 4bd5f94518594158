import { Fold, StepperRow, Switch } from "../../../ui";
import { AimField } from "../../shared/battle/OrderFields";
import { openTactics, TacticsFields } from "../../shared/battle/TacticsFields";
import { withTactics } from "../../shared/odds/setup";
import type { EditionProps } from "./Forces";
import { conditionsOf, defendersAt, rocketGun } from "./offered";
import { scopeOf, tacticsOf } from "./questions";

const MOST_ROCKETS = 20;

/** The edition's national rules, if it has any that bear on these forces. */
export function Special({ edition, setup, change }: EditionProps) {
  const scope = scopeOf(edition, setup);
  const tactics = tacticsOf(edition, setup);
  const conditions = conditionsOf(edition, setup);
  const defence = defendersAt(edition, setup, "defence");
  const gun = edition.units.some(({ id, field_gun }) => field_gun && defence[id]);
  if (!openTactics(scope).length && !conditions.length && !gun) return null;
  const launchers = (
    [
      ["attackRockets", "Attacker's rockets", setup.attackTech],
      ["defenceRockets", "Defender's rockets", setup.defenceTech],
    ] as const
  ).filter(([, , held]) => rocketGun(edition, setup, held));
  const set = [
    ...conditions.map(({ id, name }) => setup.conditions.includes(id) && name),
    ...setup.allies.flatMap((ally) =>
      conditions.map(({ id, name }) => ally.conditions.includes(id) && `${name} (ally)`),
    ),
    ...edition.tactics.map(({ field, title }) => {
      const chosen = tactics[field];
      return Boolean(chosen) && title.toLowerCase() + (typeof chosen === "number" ? `: ${chosen}` : "");
    }),
    gun && setup.aim && `gun at ${setup.aim}`,
    ...launchers.map(([field, title]) => setup[field] && title.toLowerCase()),
  ];
  return (
    <Fold title="Special rules" set={set.map((part) => part || false)}>
      <TacticsFields scope={scope} tactics={tactics} onChange={(chosen) => change(withTactics(chosen))} />
      {gun && (
        <AimField
          label="The defender's AA gun fires at"
          rockets={rocketGun(edition, setup, setup.defenceTech)}
          value={setup.aim}
          onChange={(aim) => change({ aim })}
        />
      )}
      <div>
        {launchers.map(([field, title]) => (
          <StepperRow
            key={field}
            title={title}
            detail="From adjacent areas"
            value={setup[field]}
            max={MOST_ROCKETS}
            onChange={(count) => change({ [field]: count })}
          />
        ))}
        {conditions.map(({ id, name, rule }) => (
          <Switch
            key={id}
            label={name}
            detail={`Rule ${rule}`}
            checked={setup.conditions.includes(id)}
            onChange={(on) =>
              change({
                conditions: [...setup.conditions.filter((other) => other !== id), ...(on ? [id] : [])],
              })
            }
          />
        ))}
      </div>
    </Fold>
  );
}
