import { useState } from "preact/hooks";
import { TextField } from "../../../ui";
import { Form } from "../account/Form";

interface Props {
  title: string;
  action: string;
  name?: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameSheet({ name = "", onSave, ...props }: Props) {
  const [typed, setTyped] = useState(name);
  return (
    <Form {...props} ready={typed.trim() !== ""} onSubmit={() => onSave(typed.trim()).then(props.onClose)}>
      <TextField label="Name" maxLength={60} autoCapitalize="words" value={typed} onChange={setTyped} />
    </Form>
  );
}
