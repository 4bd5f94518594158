import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";
import { diceInWords } from "./dice";
import { NumberPad } from "./NumberPad";

export type HitPool = Pick<Api<"BattlePool">, "label" | "pool" | "fewest_hits" | "most_hits">;

interface HitPadsProps {
  pools: readonly HitPool[];
  /** What a tap does, before the dice in words. */
  lead?: string;
  disabled?: boolean;
  onHits: (hits: number[]) => void;
}

/** Takes the hits of real dice: one tap for each pool, and the last tap enters them. */
export function HitPads({ pools, lead = "Tap your hits", disabled, onHits }: HitPadsProps) {
  const open = pools.filter(({ fewest_hits, most_hits }) => fewest_hits < most_hits);
  const sure = pools.map((pool) => (open.includes(pool) ? null : pool.fewest_hits));
  const [hits, setHits] = useState(sure);
  const choose = (at: number, count: number) => {
    const next = hits.with(at, count);
    const all = next.filter((each) => each !== null);
    setHits(all.length < next.length ? next : sure);
    if (all.length === next.length) onHits(all);
  };
  return (
    <div class="prompt-body hit-pads">
      {open.map((each, place) => {
        const { label, pool, fewest_hits, most_hits } = each;
        const at = pools.indexOf(each);
        const several = open.length > 1;
        return (
          <div key={at} class="stack tight">
            <p class="small">
              {place === 0 && <b>{lead}. </b>}
              <span class="muted">
                {several && `${label}: `}
                {diceInWords(pool)}
                {fewest_hits > 0 && `, counting ${counted(fewest_hits, "sure hit")}`}
              </span>
            </p>
            <NumberPad
              label={several ? `Hits: ${label}` : "Hits"}
              from={fewest_hits}
              to={most_hits}
              name={(count) => counted(count, "hit")}
              chosen={several ? hits[at] : undefined}
              disabled={disabled}
              onChoose={(count) => choose(at, count)}
            />
          </div>
        );
      })}
    </div>
  );
}
