import type { Api } from "../../api/types";
import { Card, Row, Stat } from "../../ui";
import { NOISE, outcomes, percent } from "./chances";
import { Spread } from "./Spread";

const signed = (amount: number) => `${amount <= -0.05 ? "−" : "+"}${Math.abs(amount).toFixed(1)}`;

export function BattleCharts({ odds, onLand }: { odds: Api<"BattleOdds">; onLand: boolean }) {
  const { attacker, defender, waves } = odds;
  const attacks = waves.length ? waves.map((wave) => wave.attacker) : [attacker];
  const swing = attacks.reduce((sum, { ipcs_lost }) => sum - ipcs_lost.mean, defender.ipcs_lost.mean);
  const first = waves.length ? "First wave" : "Attacker";
  return (
    <>
      <Card title="Outcomes">
        {outcomes(odds, onLand)
          .filter(({ chance }) => chance >= NOISE)
          .map(({ id, label, chance }) => (
            <div key={id} class="odds-outcome">
              <p class="spread small">
                {label} <b>{percent(chance)}</b>
              </p>
              <div>
                <div data-outcome={id} style={{ width: `${100 * chance}%` }} />
              </div>
            </div>
          ))}
        <div class="columns">
          <Stat label="Expected rounds" value={odds.rounds.toFixed(1)} />
          <Stat label="Attacker's net" value={signed(swing)} unit="IPCs" />
        </div>
      </Card>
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
      {(["survivors", "ipcs_lost"] as const).map((measure) => (
        <Card key={measure} title={measure === "survivors" ? "Survivors" : "IPCs lost"}>
          <div class="columns">
            <Spread title={first} histogram={attacker[measure]} />
            <Spread title="Defender" histogram={defender[measure]} side="defender" />
          </div>
        </Card>
      ))}
    </>
  );
}

export function RaidCharts({ odds, harm }: { odds: Api<"RaidOdds">; harm: string }) {
  return (
    <Card title="Outcomes">
      <Spread title={harm} histogram={odds.damage} />
      <div class="columns">
        <Spread title="Bombers lost" histogram={odds.bombers_lost} side="defender" />
        <Spread title="IPCs lost" histogram={odds.ipcs_lost} side="defender" />
      </div>
    </Card>
  );
}
