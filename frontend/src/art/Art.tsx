import type { SVGAttributes } from "preact";

export interface ArtProps {
  /** Height in pixels. */
  size?: number;
  /** The text alternative. Without one the picture is decoration. */
  label?: string;
}

export function Art({ label, ...svg }: { label?: string } & SVGAttributes<SVGSVGElement>) {
  return label ? <svg role="img" aria-label={label} {...svg} /> : <svg aria-hidden="true" {...svg} />;
}

/** Path data for a circle. */
export function circle(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}
