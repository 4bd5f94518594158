import { useState } from "preact/hooks";
import { Card, Icon, Row, Segmented, Switch } from "../../../ui";
import { HouseRules } from "../../new/HouseRules";
import { cityCount, houseRulesInWords, type OptionsProps, researching } from "../../new/options";
import { VictoryTarget } from "../../new/VictoryTarget";

const DICE = [
  { value: "service", label: "The service's" },
  { value: "real", label: "Real" },
] as const;

/** The options that every table's game gets. */
export function GameRules(props: OptionsProps) {
  const { names, options, change } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      {cityCount(names) > 0 && (
        <Card title="Victory cities to win">
          <VictoryTarget
            names={names}
            value={options.victory_cities ?? null}
            onChange={(victory_cities) => change({ victory_cities })}
          />
        </Card>
      )}
      <Card>
        <Segmented
          label="Dice"
          options={DICE}
          value={options.dice === "real" ? "real" : "service"}
          onChange={(dice) => change({ dice })}
        />
        {names.edition.research?.optional && (
          <Switch
            label="Research"
            checked={researching(names, options)}
            onChange={(research) => change({ research })}
          />
        )}
        {names.board.national_objectives.length > 0 && (
          <Switch
            label="National objectives"
            checked={options.national_objectives ?? false}
            onChange={(national_objectives) => change({ national_objectives })}
          />
        )}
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
