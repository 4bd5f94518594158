import { unbroken } from "../../../table/describe";
import { useTable } from "../../../table/useTable";
import { Roundel } from "../../../ui";
import type { Line } from "./tallies";
import "./box.css";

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
