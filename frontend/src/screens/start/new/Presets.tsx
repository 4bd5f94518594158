import { useState } from "preact/hooks";
import { keep, recall } from "../../../storage";
import { Button, Card, confirm, IconButton, Row, TextField, toast } from "../../../ui";
import type { Options } from "../../shared/setup/options";
import { LONGEST_NAME } from "../../shared/setup/seating";

/** A scenario and its options, kept on this phone. */
export interface Preset {
  name: string;
  scenario: string;
  /** The board sheet it is played on, if any. */
  sheet?: string;
  options: Options;
}

export function usePresets() {
  const [presets, setPresets] = useState(() => recall<Preset[]>("presets", []));
  const replace = (name: string, ...added: Preset[]) => {
    const next = [...added, ...recall<Preset[]>("presets", []).filter((preset) => preset.name !== name)];
    setPresets(next);
    return keep("presets", next);
  };
  return {
    presets,
    save: (preset: Preset) => replace(preset.name, preset),
    remove: (name: string) => replace(name),
  };
}

interface ListProps {
  presets: Preset[];
  nameOf: (scenario: string) => string;
  onApply: (preset: Preset) => void;
  onDelete: (name: string) => void;
}

export function PresetList({ presets, nameOf, onApply, onDelete }: ListProps) {
  const remove = async (name: string) => {
    if (await confirm({ title: `Delete the preset ${name}?`, action: "Delete", danger: true }))
      onDelete(name);
  };
  if (presets.length === 0) return null;
  return (
    <Card title="Presets">
      {presets.map((preset) => (
        <Row
          key={preset.name}
          title={preset.name}
          detail={nameOf(preset.scenario)}
          value={
            <span class="cluster small">
              <Button label={`Apply ${preset.name}`} onClick={() => onApply(preset)}>
                Apply
              </Button>
              <IconButton icon="trash" label={`Delete ${preset.name}`} onClick={() => remove(preset.name)} />
            </span>
          }
        />
      ))}
    </Card>
  );
}

export function SavePreset({ presets, onSave }: { presets: Preset[]; onSave: (name: string) => boolean }) {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const save = () => {
    if (onSave(name)) toast(`Saved ${name} on this phone.`);
    else toast("This browser keeps nothing, so the preset lasts until the page closes.", { tone: "error" });
    setTyped("");
  };
  return (
    <Card title="Keep these options for next time">
      <div class="seat-line beside">
        <TextField
          label="Preset name"
          hideLabel
          placeholder="Preset name"
          maxLength={LONGEST_NAME}
          value={typed}
          onChange={setTyped}
        />
        <Button disabled={!name} onClick={save}>
          {presets.some((preset) => preset.name === name) ? "Replace" : "Save"}
        </Button>
      </div>
    </Card>
  );
}
