import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { Card, Row, Stat } from "../../../ui";
import { type Chances, NOISE, outcomes, percent } from "../../shared/odds/chances";
import type { Unit } from "./questions";
import { Spread } from "./Spread";

const signed = (amount: number) => `${amount <= -0.05 ? "−" : "+"}${Math.abs(amount).toFixed(1)}`;

const lost = (...forces: (Api<"ForceOdds"> | undefined)[]) =>
  forces.reduce((sum, force) => sum + (force?.ipcs_lost.mean ?? 0), 0);

function Endings({ odds, onLand }: { odds: Chances; onLand: boolean }) {
  const possible = outcomes(odds, onLand).filter(({ chance }) => chance >= NOISE);
  return (
    <>
      {possible.map(({ id, label, chance }) => (
        <div key={id} class="odds-outcome">
          <p class="spread small">
            {label} <b>{percent(chance)}</b>
          </p>
          <div>
            <div data-outcome={id} style={{ width: `${100 * chance}%` }} />
          </div>
        </div>
      ))}
    </>
  );
}

function MeanSurvivors({ side, force, units }: { side: string; force: Api<"ForceOdds">; units: Unit[] }) {
  return (
    <ul class="odds-means small unmarked" aria-label={`${side}, left on average`}>
      {units
        .filter(({ id }) => id in force.mean_survivors)
        .map(({ id, plural }) => (
          <li key={id} class="spread">
            {capitalized(plural)} <b>{force.mean_survivors[id]?.toFixed(1)}</b>
          </li>
        ))}
    </ul>
  );
}

interface BattleChartsProps {
  odds: Api<"BattleOdds">;
  onLand: boolean;
  units: Unit[];
}

export function BattleCharts({ odds, onLand, units }: BattleChartsProps) {
  const { attacker, defender, waves, sea } = odds;
  const attacks = waves.length ? waves.map((wave) => wave.attacker) : [attacker];
  const swing = lost(defender, sea?.defender) - lost(...attacks, sea?.attacker);
  const priced = odds.unpriced.length === 0;
  const unpriced = units.filter(({ id }) => odds.unpriced.includes(id)).map(({ plural }) => plural);
  const ashore = sea ? " on land" : "";
  const first = waves.length ? "First wave" : "Attacker";
  return (
    <>
      <Card title="Outcomes">
        <Endings odds={odds} onLand={onLand} />
        <div class="columns">
          <Stat label="Expected rounds" value={odds.rounds.toFixed(1)} />
          {priced && <Stat label="Attacker's net" value={signed(swing)} unit="IPCs" />}
        </div>
        {odds.sampled && <p class="muted small">Sampled, because of {odds.sampled.because.join(", ")}.</p>}
        {!priced && (
          <p class="muted small">
            For IPC figures, give the cost of {unpriced.join(", ")} under House rules.
          </p>
        )}
      </Card>
      {sea && (
        <Card title="At sea">
          <Endings odds={sea} onLand={false} />
          {priced && (
            <div class="columns">
              <Stat label="Attacker loses" value={lost(sea.attacker).toFixed(1)} unit="IPCs" />
              <Stat label="Defender loses" value={lost(sea.defender).toFixed(1)} unit="IPCs" />
            </div>
          )}
        </Card>
      )}
      {waves.length > 0 && (
        <Card title="Wave by wave">
          {waves.map((wave, n) => (
            <Row
              key={n}
              title={`Wave ${n + 1} ${onLand ? "captures" : "wins"}`}
              detail={`Fought ${percent(wave.fought)} of the time`}
              value={percent(onLand ? wave.captures : wave.attacker_wins)}
            />
          ))}
        </Card>
      )}
      {(["survivors", "ipcs_lost"] as const).slice(0, priced ? 2 : 1).map((measure) => (
        <Card key={measure} title={(measure === "survivors" ? "Survivors" : "IPCs lost") + ashore}>
          <div class="columns odds-pair">
            <Spread title={first} histogram={attacker[measure]} />
            <Spread title="Defender" histogram={defender[measure]} side="defender" />
          </div>
          {measure === "survivors" && (
            <div class="columns odds-pair">
              <MeanSurvivors side={first} force={attacker} units={units} />
              <MeanSurvivors side="Defender" force={defender} units={units} />
            </div>
          )}
        </Card>
      ))}
    </>
  );
}

export function RaidCharts({ odds, harm }: { odds: Api<"RaidOdds">; harm: string }) {
  return (
    <Card title="Outcomes">
      <Spread title={harm} histogram={odds.damage} />
      <div class="columns odds-pair">
        <Spread title="Bombers lost" histogram={odds.bombers_lost} side="defender" />
        {odds.ipcs_lost.mean > 0 && <Spread title="IPCs lost" histogram={odds.ipcs_lost} side="defender" />}
      </div>
    </Card>
  );
}
