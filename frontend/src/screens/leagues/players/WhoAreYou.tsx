import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useRequest } from "../../../api/useRequest";
import { Button, confirm } from "../../../ui";
import { LeaguePage } from "../LeagueScreen";
import { type Picked, PlayerSearch } from "../PlayerPicker";
import { useLeague } from "../useLeague";

/** Says "this is me" of a record, which is added first if the name is new. Gives whether it was said. */
export function useClaim() {
  const { client, path, reload } = useLeague();
  return async ({ player, name }: Picked): Promise<boolean> => {
    const body = "Only an organiser can undo this.";
    if (!(await confirm({ title: `Are you ${name}?`, body, action: "This is me" }))) return false;
    player ??= (await client.POST("/api/v1/leagues/{league}/players/", { params: { path }, body: { name } }))
      .id;
    await client.POST("/api/v1/leagues/{league}/players/{player}/claim/", {
      params: { path: { ...path, player } },
    });
    reload();
    return true;
  };
}

export function ClaimSearch({ onClaimed }: { onClaimed?: () => void }) {
  const { organises } = useLeague();
  const claim = useClaim();
  const { run } = useRequest();
  return (
    <>
      <p>
        Pick your name if the league has it, or else add it.
        {!organises && " An organiser approves a claim to a record that has games."}
      </p>
      <PlayerSearch
        offer={({ claimed }) => !claimed}
        unoffered="belongs to another account"
        onPick={(picked) => run(async () => (await claim(picked)) && onClaimed?.())}
      />
    </>
  );
}

export function WhoAreYou() {
  const { league, href } = useLeague();
  const { route } = useLocation();
  const leave = () => route(href(), true);
  const settled = !league.me || league.me.player !== null;
  useEffect(() => {
    if (settled) leave();
  }, [settled]);
  return (
    <LeaguePage title="Who are you?" back="" bar={<Button onClick={leave}>Not now</Button>}>
      {!settled && <ClaimSearch onClaimed={leave} />}
    </LeaguePage>
  );
}
