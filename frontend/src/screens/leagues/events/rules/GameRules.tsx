import { useState } from "preact/hooks";
import { Card, choices, Icon, Row, Segmented } from "../../../../ui";
import { BookRules } from "../../../shared/setup/BookRules";
import { HouseRules } from "../../../shared/setup/HouseRules";
import { houseRulesInWords, type OptionsProps } from "../../../shared/setup/options";

const DICE = choices({ service: "Referee's", real: "Real" });

/** The options that every table's game gets. */
export function GameRules(props: OptionsProps) {
  const { names, options, change } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <BookRules {...props} />
      <Card>
        <Segmented
          label="Dice"
          options={DICE}
          value={options.dice === "real" ? "real" : "service"}
          onChange={(dice) => change({ dice })}
        />
        <Row
          title="House rules"
          detail={houseRulesInWords(names, options).join(" · ") || "Bids, Low Luck, changed values"}
          value={<Icon name={open ? "up" : "down"} label={open ? "Hide" : "Show"} />}
          onClick={() => setOpen(!open)}
        />
      </Card>
      {open && <HouseRules {...props} />}
    </>
  );
}
