import { Button, toast } from "../../../ui";
import { keepTemplate, saveAsFile, type Template } from "./templates";

/** The action bar that keeps a template on this phone, or saves it as a file. */
export function KeepTemplate({ template, onKept }: { template?: Template; onKept: () => void }) {
  const keep = (template: Template) => {
    if (!keepTemplate(template))
      return toast("This phone's storage is full: save a file.", { tone: "error" });
    toast(`${template.name} is kept. A new game will offer it.`);
    onKept();
  };
  return (
    <>
      <Button icon="download" disabled={!template} onClick={() => template && saveAsFile(template)}>
        As a file
      </Button>
      <Button variant="primary" disabled={!template} onClick={() => template && keep(template)}>
        Keep it
      </Button>
    </>
  );
}
