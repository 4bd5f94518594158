import { useFetched } from "../../../api/useFetched";
import { Button, Card, confirm, Pending } from "../../../ui";
import { QrCode } from "../../shared/QrCode";
import { LeaguePage } from "../LeagueScreen";
import { useLeague } from "../useLeague";

const ROUTE = "/api/v1/leagues/{league}/invitation/";

export function Invitation() {
  const { client, path } = useLeague();
  const fetched = useFetched(() => client.GET(ROUTE, { params: { path } }), []);
  const renew = async () => {
    const body = "The present link stops working. Those who have joined stay.";
    if (!(await confirm({ title: "Replace the invitation?", body, action: "Replace", danger: true }))) return;
    await client.POST(ROUTE, { params: { path } });
    fetched.retry();
  };
  const bar = fetched.data && <Button request={renew}>Replace the link</Button>;
  return (
    <LeaguePage title="Invite players" back="/more" bar={bar}>
      {fetched.data ? (
        <Card>
          <QrCode link={fetched.data} label="QR code to join the league" />
        </Card>
      ) : (
        <Pending fetched={fetched} />
      )}
      <p class="muted small">
        Whoever opens this link can join as a player. Make referees and organisers under Members.
      </p>
    </LeaguePage>
  );
}
