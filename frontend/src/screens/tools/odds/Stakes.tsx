import { total } from "../../../table/forces";
import { counted, inIpcs } from "../../../table/names";
import { Fold, StepperRow } from "../../../ui";
import { type EditionProps, ForcePicker } from "./Forces";
import { ChipsField } from "./Orders";
import { forceAt, MOST_WORTH, technologiesOf } from "./offered";

/** What the swing counts beside the units lost. */
export function Stakes({ edition, setup, change }: EditionProps) {
  const striking = total(forceAt(edition, setup, "attack", setup.counter));
  const set = [
    setup.worth && `worth ${inIpcs(setup.worth)}`,
    striking && `${counted(striking, "unit")} can strike back`,
  ];
  return (
    <Fold title="Territory and counter-attack" set={set}>
      <StepperRow
        title="Territory's value"
        detail="In IPCs"
        value={setup.worth}
        max={MOST_WORTH}
        onChange={(worth) => change({ worth })}
      />
      <ForcePicker
        {...{ edition, setup }}
        place="attack"
        side="defender"
        title="Counter-attack"
        force={setup.counter}
        onChange={(counter) => change({ counter })}
      />
      <p class="muted small">
        The enemy units that can reach it afterwards. They attack the land units that captured it, if that
        gains them IPCs on average.
      </p>
      {striking > 0 && (
        <ChipsField
          label="Counter-attack has"
          choices={technologiesOf(edition, setup, false)}
          value={setup.counterTech}
          onChange={(counterTech) => change({ counterTech })}
        />
      )}
    </Fold>
  );
}
