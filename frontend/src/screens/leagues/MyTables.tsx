import { useLocation } from "preact-iso";
import type { Api } from "../../api/types";
import { useRequest } from "../../api/useRequest";
import { Button, Card, Row } from "../../ui";
import { useLeague } from "./useLeague";
import { nextTableInWords } from "./words";

/** Where this member is to play now, in each of the league's events. */
export function MyTables() {
  const { league, client, path, href } = useLeague();
  const { route } = useLocation();
  const { run, busy } = useRequest();
  const join = ({ event, match }: Api<"NextTable">) =>
    run(async () => {
      const { join_code } = await client.POST(
        "/api/v1/leagues/{league}/events/{event}/matches/{match}/invite/",
        {
          params: { path: { ...path, event, match } },
        },
      );
      route(`/join/${join_code}`);
    });
  return (
    <>
      {league.my_tables.map((table) => (
        <Card key={table.match} title="Your next table">
          <Row {...nextTableInWords(table)} href={href(`/events/${table.event}`)} />
          {table.has_game && (
            <Button busy={busy} onClick={() => join(table)}>
              Join your game
            </Button>
          )}
        </Card>
      ))}
    </>
  );
}
