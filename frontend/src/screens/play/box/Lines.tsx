import { useTable } from "../../../table/useTable";
import { Roundel } from "../../../ui";
import type { Line } from "./tallies";
import "./box.css";

/** No line ends between a number and its unit. */
export const unbroken = (text: string) => text.replace(/(\d) /g, "$1\u00a0");

/** A space's pieces in words, each line beside its power's roundel. */
export function Lines({ lines, empty }: { lines: Line[]; empty?: string }) {
  const { powerName } = useTable();
  return (
    <span class="box-lines">
      {lines.length === 0 && empty}
      {lines.map(({ power, text }, index) => (
        <span key={index}>
          {power && (
            <>
              <span aria-hidden="true">
                <Roundel power={power} size={18} />
              </span>
              <span class="visually-hidden">{powerName(power)}: </span>
            </>
          )}
          <span>{unbroken(text)} </span>
        </span>
      ))}
    </span>
  );
}
