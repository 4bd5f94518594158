import type { Api } from "../../api/types";
import { download } from "../../download";
import { keep, recall } from "../../storage";

export type Template = Api<"CampaignTemplate"> & { name: string };

const KEPT = "campaign-templates";

export const keptTemplates = () => recall<Template[]>(KEPT, []);

export function forgetTemplate(name: string): void {
  keep(
    KEPT,
    keptTemplates().filter((other) => other.name !== name),
  );
}

/** It replaces one of the same name. Says whether it will survive a reload. */
export function keepTemplate(template: Template): boolean {
  return keep(KEPT, [template, ...keptTemplates().filter(({ name }) => name !== template.name)]);
}

export function saveAsFile(template: Template): void {
  const file = new Blob([JSON.stringify(template, null, 1)], { type: "application/json" });
  download(file, `referee-template-${template.name.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.json`);
}

/** Only its outline is checked here: the service judges the rest when a game starts from it. */
export async function readTemplate(file: File): Promise<Template> {
  const read = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  const powers = read?.options?.powers;
  if (
    read?.format !== "referee-template" ||
    !Array.isArray(read.orders) ||
    !powers ||
    typeof powers !== "object"
  ) {
    throw new Error(`${file.name} is not a template saved by Referee.`);
  }
  const name = typeof read.name === "string" && read.name ? read.name : file.name;
  return { format: read.format, options: read.options, orders: read.orders, name: name.slice(0, 60) };
}
