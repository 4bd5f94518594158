import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { sentences } from "../../../table/names";
import { Card, confirm, Row, toast } from "../../../ui";
import { type Picked, PlayerPicker } from "../PlayerPicker";
import { useLeague } from "../useLeague";
import { NameSheet } from "./NameSheet";
import { useClaim } from "./WhoAreYou";

const PLAYER = "/api/v1/leagues/{league}/players/{player}/";

export function PlayerActions({ player: { id, name, claimed, rated_games } }: { player: Api<"PlayerView"> }) {
  const { league, client, path, href, organises, reload } = useLeague();
  const { route } = useLocation();
  const { run } = useRequest();
  const claim = useClaim();
  const [sheet, open] = useState<"rename" | "merge">();
  const close = () => open(undefined);
  const { me } = league;
  const params = { path: { ...path, player: id } };
  const mayClaim = me && !me.player && !claimed;
  const mayRename = organises || me?.player === id;
  const rename = (name: string) => client.PUT(PLAYER, { params, body: { name } }).then(reload);
  const merge = ({ player: duplicate, name: other }: Picked) =>
    run(async () => {
      const body = `${other}'s games and account move to ${name}, and the ratings are worked out again. This cannot be undone.`;
      const question = { title: `Merge ${other} into ${name}?`, body, action: "Merge", danger: true };
      if (!duplicate || !(await confirm(question))) return;
      await client.POST("/api/v1/leagues/{league}/players/{player}/merge/", { params, body: { duplicate } });
      toast(sentences(`Merged ${other} into ${name}`));
      reload();
    });
  const remove = () =>
    run(async () => {
      if (!(await confirm({ title: `Remove ${name}?`, action: "Remove", danger: true }))) return;
      await client.DELETE(PLAYER, { params });
      route(href("/players"), true);
    });
  if (!mayClaim && !mayRename) return null;
  return (
    <>
      <Card>
        {mayClaim && (
          <Row
            icon="check"
            title="This is me"
            detail={me.claims === id && "Your claim waits for an organiser"}
            disabled={me.claims === id}
            onClick={() => run(() => claim({ player: id, name }))}
          />
        )}
        {mayRename && <Row icon="edit" title="Rename" onClick={() => open("rename")} />}
        {organises && (
          <Row
            icon="people"
            title="Merge a duplicate"
            detail="The same person under another name"
            onClick={() => open("merge")}
          />
        )}
        {organises && rated_games === 0 && <Row icon="trash" title="Remove" onClick={remove} />}
      </Card>
      {sheet === "rename" && (
        <NameSheet title="Rename" action="Save" name={name} onSave={rename} onClose={close} />
      )}
      {sheet === "merge" && (
        <PlayerPicker
          title={`Who else is ${name}?`}
          existingOnly
          offer={(other) => other.id !== id}
          onPick={merge}
          onClose={close}
        />
      )}
    </>
  );
}
