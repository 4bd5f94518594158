import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../../../api/useRequest";
import { counted } from "../../../table/names";
import { Button, Card, confirm, Notice, Row, useFilePicker } from "../../../ui";
import {
  copyTemplates,
  forgetTemplate,
  isCopied,
  keepTemplate,
  keptTemplates,
  readTemplate,
  saveAsFile,
  type Template,
} from "./templates";

interface Props {
  chosen: Template | null;
  onChoose: (template: Template | null) => void;
}

export function TemplateList({ chosen, onChoose }: Props) {
  const [templates, setTemplates] = useState(keptTemplates);
  const { run } = useRequest();
  const [tried, setTried] = useState<Template[]>();
  useEffect(() => void copyTemplates().then(() => setTried(templates)), [templates]);
  const take = (file: File) =>
    run(async () => {
      const template = await readTemplate(file);
      keepTemplate(template);
      setTemplates(keptTemplates());
      onChoose(template);
    });
  const picker = useFilePicker(".json", take);
  const forget = async ({ name }: Template) => {
    if (!(await confirm({ title: `Forget ${name}?`, action: "Forget", danger: true }))) return;
    forgetTemplate(name);
    setTemplates(keptTemplates());
    onChoose(null);
  };
  return (
    <Card title="Templates">
      {templates.map((template) => (
        <Row
          key={template.name}
          title={template.name}
          detail={`Opening figures and ${counted(template.orders.length, "entry", "entries")}`}
          selected={template.name === chosen?.name}
          onClick={() => onChoose(template.name === chosen?.name ? null : template)}
        />
      ))}
      <Row icon="share" title="Open a template file" onClick={picker.open} />
      {tried === templates && !templates.every(isCopied) && (
        <Notice tone="warning">
          Referee has no copy of {templates.flatMap((one) => (isCopied(one) ? [] : [one.name])).join(", ")}{" "}
          yet. Save it as a file, in case this phone's storage is lost.
        </Notice>
      )}
      {chosen && (
        <div class="columns">
          <Button onClick={() => forget(chosen)}>Forget it</Button>
          <Button onClick={() => saveAsFile(chosen)}>Save as a file</Button>
        </div>
      )}
      {picker.input}
    </Card>
  );
}
