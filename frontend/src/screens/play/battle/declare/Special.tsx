import { useTable } from "../../../../table/useTable";
import { Card, StepperRow } from "../../../../ui";
import { openTactics, TacticsFields } from "../../../shared/battle/TacticsFields";
import { type DraftProps, rocketGun, scopeOf, stagesOf } from "./draft";

const MOST_ROCKETS = 20;

/** The attacker's tactics and either side's rockets, where the edition and these forces have any. */
export function Special({ draft, change }: DraftProps) {
  const table = useTable();
  const stages = stagesOf(draft);
  return (
    <>
      {stages.map((stage) => {
        const scope = scopeOf(table, draft, stage);
        const powers = stage === "land" ? [draft.power, ...scope.defenders.map(({ power }) => power)] : [];
        const launchers = powers.filter((power) => rocketGun(table, power));
        const title = stages.length > 1 ? `Tactics ${stage === "sea" ? "at sea" : "on land"}` : "Tactics";
        return (
          (openTactics(scope).length > 0 || launchers.length > 0) && (
            <Card key={stage} title={title} power={draft.power}>
              <TacticsFields
                scope={scope}
                tactics={draft.tactics[stage]}
                onChange={(tactics) => change({ tactics: { ...draft.tactics, [stage]: tactics } })}
              />
              {launchers.map((power) => (
                <StepperRow
                  key={power}
                  title={`Rockets of ${table.powerName(power)}`}
                  detail="From adjacent areas"
                  label={`rockets of ${table.powerName(power)}`}
                  value={draft.rockets[power] ?? 0}
                  max={MOST_ROCKETS}
                  onChange={(count) => change({ rockets: { ...draft.rockets, [power]: count } })}
                />
              ))}
            </Card>
          )
        );
      })}
    </>
  );
}
