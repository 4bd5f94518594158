import { useRef } from "preact/hooks";

/** `open` asks for files of the kinds in `accept`. Draw `input` anywhere. */
export function useFilePicker(
  accept: string,
  take: (...files: [File, ...File[]]) => unknown,
  multiple = false,
) {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const [first, ...more] = input.files ?? [];
    input.value = ""; // so that the same file can be chosen again
    if (first) take(first, ...more);
  };
  return {
    open: () => picker.current?.click(),
    input: <input ref={picker} hidden type="file" {...{ accept, multiple }} onChange={chosen} />,
  };
}
