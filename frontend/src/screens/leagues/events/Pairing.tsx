import type { ComponentChildren } from "preact";
import { capitalized } from "../../../table/names";
import { Chip, Icon } from "../../../ui";
import { SIDES } from "../words";
import { type Match, useEvent, winnerOf } from "./useEvent";
import { statusOf } from "./words";

export function Status({ match }: { match: Match }) {
  const { text, tone } = statusOf(match);
  return <Chip tone={tone}>{text}</Chip>;
}

interface Props {
  match: Match;
  /** At the end of each team's line. */
  figures?: (side: "axis" | "allies") => ComponentChildren;
}

/** A table's two teams, one above the other, the winner ticked. */
export function Teams({ match, figures }: Props) {
  const { nameOf } = useEvent();
  if (match.allies === null) return <span class="teams">{nameOf(match.axis)}</span>;
  return (
    <span class="teams">
      {SIDES.map((side) => {
        const won = winnerOf(match) === match[side];
        return (
          <span key={side} class="team" data-won={won || undefined}>
            <span class="eyebrow">{capitalized(side)}</span>{" "}
            <span>
              {nameOf(match[side])} {won && <Icon name="check" size={16} label="won" />}
            </span>{" "}
            {figures?.(side)}
          </span>
        );
      })}
    </span>
  );
}
