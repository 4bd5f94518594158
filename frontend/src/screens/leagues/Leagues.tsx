import { api } from "../../api/client";
import { Card, Pending, Row, Screen } from "../../ui";
import { session } from "./account/session";
import { useAccount } from "./account/useAccount";
import { Pages } from "./Pages";
import { ROLES } from "./words";

export function Leagues() {
  const username = session.value?.username;
  const main = { text: "Start a league", icon: "plus", href: "/leagues/new" } as const;
  return (
    <Screen title="Leagues" back="/" main={main}>
      {username ? <Mine /> : <p>A league keeps a club's results, ratings, seasons and tournaments.</p>}
      <Card>
        <Row
          icon="people"
          title={username ? "Your account" : "Sign in or sign up"}
          detail={username ?? "To report results, or to run a league"}
          href="/account"
        />
      </Card>
      <Card title="Public leagues">
        <Pages
          load={(offset) => api.GET("/api/v1/leagues/", { params: { query: { offset } } })}
          row={({ id, name }) => <Row key={id} title={name} href={`/leagues/${id}`} />}
          empty="None yet."
        />
      </Card>
    </Screen>
  );
}

function Mine() {
  const fetched = useAccount();
  const leagues = fetched.data?.leagues;
  return (
    <Card title="Your leagues">
      {!leagues && <Pending fetched={fetched} />}
      {leagues?.length === 0 && (
        <p class="muted">None yet. Open an organiser's invitation, or start your own.</p>
      )}
      {leagues?.map(({ league, name, role }) => (
        <Row key={league} title={name} detail={ROLES[role]} href={`/leagues/${league}`} />
      ))}
    </Card>
  );
}
