import { useLocation } from "preact-iso";
import { api, Refused } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { sentences } from "../../../table/names";
import { Button, Empty, Pending, Screen, toast } from "../../../ui";
import { rememberSheet } from "../../shared/setup/mySheets";
import { useLinkKey } from "../../shared/useLinkKey";

/** /boards/:id/key#KEY. Makes the sheet this phone's, if the key fits: an old link displaces no newer key. */
export function TakeKey({ id }: { id: string }) {
  const { route } = useLocation();
  const key = useLinkKey();
  const fetched = useFetched(async () => {
    const { version, sheet } = await api.GET("/api/v1/boards/{id}/", { params: { path: { id } } });
    // Saving a sheet as it is changes nothing, but tries the key.
    const params = { path: { id }, header: { "Edit-Key": key } };
    rememberSheet(await api.PUT("/api/v1/boards/{id}/", { params, body: { version, sheet } }), key);
    toast(sentences(`This phone can change ${sheet.name}`));
    route(`/boards/${id}`, true);
  }, [id, key]);
  const dead = fetched.error instanceof Refused && [403, 404].includes(fetched.error.problem.status);
  return (
    <Screen title="Board sheet" back="/boards">
      {dead ? (
        <Empty
          title="This link does not work"
          icon="warning"
          action={<Button href={`/boards/${id}`}>Read the sheet</Button>}
        >
          It is cut short, or its key has been replaced. Ask whoever runs Referee for a new one.
        </Empty>
      ) : (
        <Pending fetched={fetched} />
      )}
    </Screen>
  );
}
