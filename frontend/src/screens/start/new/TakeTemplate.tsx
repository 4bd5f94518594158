import { useLocation } from "preact-iso";
import { api } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { counted } from "../../../table/names";
import { Empty, Screen } from "../../../ui";
import { KeepTemplate } from "../../shared/setup/KeepTemplate";
import { keptTemplates } from "../../shared/setup/templates";

/** /templates/:id. Puts the service's copy of a template on this phone. */
export function TakeTemplate({ id }: { id: string }) {
  const { route } = useLocation();
  const fetched = useFetched(() => api.GET("/api/v1/templates/{id}/", { params: { path: { id } } }), [id]);
  const template = fetched.data;
  if (!template) {
    return <Screen title="Template" back="/" awaiting={fetched} />;
  }
  const bar = <KeepTemplate template={template} onKept={() => route("/", true)} />;
  return (
    <Screen title="Template" subtitle="A World at War" back="/" bar={bar}>
      <Empty title={template.name} icon="flag">
        Opening figures and {counted(template.orders.length, "entry", "entries")}.
        {keptTemplates().some(({ name }) => name === template.name) &&
          " It replaces this phone's template of that name."}
      </Empty>
    </Screen>
  );
}
