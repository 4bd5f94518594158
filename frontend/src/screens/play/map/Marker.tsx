import type { Api } from "../../../api/types";
import { Icon, Roundel } from "../../../ui";
import type { Placed } from "./layout";

/** Each is drawn about the origin, for a roundel 40 wide. */
export const SIGNS = {
  capital: <circle class="map-capital" r="25" />,
  city: <path class="map-city" d="M0-13l3.8 8 8.7 1.2-6.3 6 1.5 8.7L0 6.7l-7.7 4.2 1.5-8.7-6.3-6 8.7-1.2z" />,
  factory: <path class="map-factory" d="M-11 9V-2l7-5v5l7-5v5h2v-9h6V9z" />,
  unknown: (
    <g class="map-unknown">
      <circle r="15" />
      <text y="7">?</text>
    </g>
  ),
};

export function Damage({ points }: { points: number }) {
  return (
    <g class="map-damage">
      <circle r="14" />
      <text y="6.5">{points}</text>
    </g>
  );
}

export function Embattled() {
  return (
    <g class="map-battle" transform="translate(14 -4)">
      <circle cx="16" cy="16" r="19" />
      <Icon name="swords" size={32} />
    </g>
  );
}

interface MarkerProps {
  placed: Placed;
  held: Api<"TerritoryState"> | undefined;
  embattled: boolean;
}

export function Marker({ placed: { land, at, size, bare }, held, embattled }: MarkerProps) {
  if (!held?.controller) {
    return land.unknown?.includes("owner") ? (
      <g transform={`translate(${at}) scale(${size / 40})`}>{SIGNS.unknown}</g>
    ) : null;
  }
  return (
    <g data-marker={land.id} transform={`translate(${at}) scale(${size / 40})`}>
      {land.capital_of && SIGNS.capital}
      <g class="map-roundel" transform="translate(-20 -20)">
        <Roundel power={held.controller} size={40} />
      </g>
      {!bare && land.victory_city && <g transform="translate(20 -18)">{SIGNS.city}</g>}
      {!bare && held.factory && <g transform="translate(-22 -17)">{SIGNS.factory}</g>}
      {held.damage > 0 && (
        <g transform="translate(-29 8)">
          <Damage points={held.damage} />
        </g>
      )}
      {embattled && <Embattled />}
    </g>
  );
}

export function Name({ placed: { name }, neutral }: { placed: Pick<Placed, "name">; neutral: boolean }) {
  if (!name) return null;
  const { lines, at } = name;
  return (
    <text class="map-name" data-neutral={neutral || undefined} transform={`translate(${at})`}>
      {lines.map((line, index) => (
        <tspan key={line} x="0" y={`${index - (lines.length - 1) / 2}em`}>
          {line}
        </tspan>
      ))}
    </text>
  );
}
