import { useState } from "preact/hooks";
import { useRequest } from "../../api/useRequest";

/** A form of one typed code. A failure to `send` it shows under the field, until the next keystroke. */
export function useCodeEntry(send: (typed: string) => Promise<unknown>) {
  const [value, setValue] = useState("");
  const [error, setError] = useState<string>();
  const { run, busy } = useRequest(setError);
  const onChange = (typed: string) => {
    setValue(typed);
    setError(undefined);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void run(() => send(value));
  };
  return { field: { value, error, onChange }, submit, run, busy };
}
