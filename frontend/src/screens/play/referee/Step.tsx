import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { type BarProps, Screen, Silhouette } from "../../../ui";
import type { Move } from "./move";

interface Props extends BarProps {
  title: string;
  move: Move;
  back: () => void;
  children: ComponentChildren;
}

/** One question about a move, under the unit that makes it. */
export function Step({ title, move: { power, unit, path }, ...screen }: Props) {
  const { powerName } = useTable();
  useLayoutEffect(() => void window.scrollTo(0, 0), [path.length]);
  return (
    <Screen
      {...{ title, power, ...screen }}
      subtitle={`${capitalized(unit.name)} · ${powerName(power)}`}
      art={<Silhouette unit={unit.id} size={36} />}
    />
  );
}
