import { api, Refused } from "../../../api/client";
import type { Api } from "../../../api/types";
import { download } from "../../../download";
import { keep, recall } from "../../../storage";

export type Template = Api<"NamedTemplate">;

const KEPT = "campaign-templates";
/** The names of those that the service has a copy of, as they are now. */
const COPIED = "campaign-templates-copied";
const RETRY_MS = 15_000;

let nextTry: ReturnType<typeof setTimeout> | undefined;

export const keptTemplates = () => recall<Template[]>(KEPT, []);

export function forgetTemplate(name: string): void {
  keep(
    KEPT,
    keptTemplates().filter((other) => other.name !== name),
  );
}

/** It replaces one of the same name. Says whether it will survive a reload. */
export function keepTemplate(template: Template): boolean {
  const { name } = template;
  keep(
    COPIED,
    copied().filter((other) => other !== name),
  );
  const kept = keep(KEPT, [template, ...keptTemplates().filter((other) => other.name !== name)]);
  void copyTemplates();
  return kept;
}

const copied = () => recall<string[]>(COPIED, []);

export const isCopied = ({ name }: Template) => copied().includes(name);

/** Sends the service each template that it lacks, so that none is lost with this phone's storage. */
export async function copyTemplates(): Promise<void> {
  for (const template of keptTemplates().filter((one) => !isCopied(one))) {
    try {
      await api.POST("/api/v1/templates/", { body: template });
    } catch (error) {
      if (error instanceof Refused) continue;
      clearTimeout(nextTry);
      nextTry = setTimeout(copyTemplates, RETRY_MS);
      return;
    }
    // It may have been replaced while it was on its way.
    const sent = JSON.stringify(template);
    if (keptTemplates().some((one) => JSON.stringify(one) === sent))
      keep(COPIED, [...new Set([...copied(), template.name])]);
  }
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
