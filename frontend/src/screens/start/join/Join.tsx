import { useLocation } from "preact-iso";
import { api, messageOf, problemIn } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { useRequest } from "../../../api/useRequest";
import { myGame, rememberGame } from "../../../table/myGames";
import { Button, Card, Notice, Pending, Row, Screen } from "../../../ui";
import { confirmClaim } from "../../shared/seats/claim";
import { type Seat, SeatRows } from "../../shared/setup/SeatRows";
import { withHeldToken } from "./heldToken";

/** Where the QR code leads: one tap on a seat. */
export function Join({ code }: { code: string }) {
  const { route } = useLocation();
  const { run, busy } = useRequest();
  const params = { path: { code } };
  const fetched = useFetched(() => api.GET("/api/v1/join/{code}/", { params }), [code]);
  if (!fetched.data || fetched.error) {
    const { error } = fetched;
    const unknown = problemIn(error)?.status === 404;
    const bar = (
      <Button variant={unknown ? "primary" : "secondary"} href="/join">
        Type a code
      </Button>
    );
    return (
      <Screen title="Join a game" back="/" bar={error ? bar : null}>
        {unknown ? <Notice tone="error">{messageOf(error)}</Notice> : <Pending fetched={fetched} />}
      </Screen>
    );
  }

  const { id, name, seats, title, power_names, strict } = fetched.data;
  const held = myGame(id);
  const joined = held && held.role !== "spectator";
  const sit = (chosen?: Seat) =>
    run(async () => {
      if (strict && chosen && !(await confirmClaim(chosen))) return;
      const seat = chosen?.number ?? null;
      const take = () =>
        withHeldToken(id, (mine) =>
          mine.PUT("/api/v1/games/{id}/seat/", { params: { path: { id } }, body: { seat } }),
        );
      if (!(await take())) {
        // A strict seat must not go to a token whose answer may never arrive, so the token comes first.
        const game = await api.POST("/api/v1/join/{code}/", { params, body: { seat: strict ? null : seat } });
        rememberGame(game, game.token);
        if (strict && chosen) await take();
      }
      route(`/games/${id}`, true);
    });
  const main = joined && { text: "Back to the game", href: `/games/${id}` };
  const bar = !joined && (
    <Button busy={busy} onClick={() => sit()}>
      {strict ? "Watch without a seat" : "Help without a seat"}
    </Button>
  );
  return (
    <Screen title={name || "Join a game"} back="/" bar={bar} main={main}>
      <p class="muted">{title}</p>
      {joined && <Notice>This phone is already in the game.{!strict && " Tap a seat to move it."}</Notice>}
      <Card title="Tap your seat">
        <SeatRows seats={seats} powerName={(power) => power_names[power] ?? power} onPick={sit} />
      </Card>
      {seats.some(({ taken }) => taken) && strict && (
        <Card>
          <Row icon="key" title="Get a seat back" detail="With its recovery code" href="/recover" />
        </Card>
      )}
      <p class="muted small">
        {strict
          ? "Seats are strict: each has one phone, which alone plays its powers."
          : "Several phones may share a seat, and any phone can make entries for any power."}
      </p>
    </Screen>
  );
}
