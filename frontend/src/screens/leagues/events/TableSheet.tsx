import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useFetched } from "../../../api/useFetched";
import { useRequest } from "../../../api/useRequest";
import { keep, recall } from "../../../storage";
import { myGame, rememberGame } from "../../../table/myGames";
import { sentences } from "../../../table/names";
import { Card, Pending, Row, Sheet } from "../../../ui";
import { JoinCode } from "../../shared/QrCode";
import { useLeague } from "../useLeague";
import { OWN_RULING } from "../words";
import { ByHand } from "./ByHand";
import { Status, Teams } from "./Pairing";
import { EVENT, type Match, type Round, useEvent } from "./useEvent";

interface Props {
  round: Round;
  match: Match;
  onClose: () => void;
}

export function TableSheet({ round, match, onClose }: Props) {
  const { route } = useLocation();
  const league = useLeague();
  const params = { path: { ...useEvent().path, match: match.id } };
  const { run } = useRequest();
  const [step, setStep] = useState<"code" | "result" | null>(null);
  if (step === "code") return <TableCode match={match} onClose={onClose} />;
  if (step === "result") return <ByHand {...{ round, match, onClose }} />;

  const impartial = league.referees && !match.mine;
  const concerned = league.referees || match.mine;
  const sit = () =>
    run(async () => {
      // Each sitting costs the game a token, so the phone goes back to the one it has.
      const name = `refereeing.${params.path.league}.${match.id}`;
      if (!myGame(recall(name, ""))) {
        const game = await league.client.POST(`${EVENT}matches/{match}/referee/`, { params });
        rememberGame(game, game.token);
        keep(name, game.id);
      }
      route(`/games/${recall(name, "")}`);
    });
  const { result } = match;
  return (
    <Sheet title={`Table ${match.table}`} onClose={onClose}>
      <div class="spread">
        <Teams match={match} />
        <Status match={match} />
      </div>
      {match.notes.length > 0 && <p class="muted small">{sentences(...match.notes)}</p>}
      {result?.own_ruling && <p class="small">{OWN_RULING}</p>}
      {(result || concerned) && (
        <Card>
          {result ? (
            <Row
              icon="flag"
              title={impartial && result.status !== "confirmed" ? "Rule on the result" : "See the result"}
              href={league.href(`/results/${result.id}?event=${params.path.event}&round=${round.number}`)}
            />
          ) : (
            <Row
              icon="edit"
              title="Enter the result"
              detail="A forfeit, a decision, or a game played without the app"
              onClick={() => setStep("result")}
            />
          )}
          {match.has_game && concerned && (
            <Row
              icon="qr"
              title={match.mine ? "Join your game" : "Join code"}
              onClick={() => setStep("code")}
            />
          )}
          {match.has_game && impartial && (
            <Row
              icon="eye"
              title="Sit as referee"
              detail="Enter anything, and consent for either side"
              onClick={sit}
            />
          )}
        </Card>
      )}
    </Sheet>
  );
}

function TableCode({ match, onClose }: Omit<Props, "round">) {
  const { client } = useLeague();
  const params = { path: { ...useEvent().path, match: match.id } };
  const fetched = useFetched(() => client.POST(`${EVENT}matches/{match}/invite/`, { params }), []);
  const invite = fetched.data;
  const main = invite && match.mine && { text: "Take your seat", href: `/join/${invite.join_code}` };
  return (
    <Sheet title={`Join table ${match.table}`} onClose={onClose} main={main}>
      {invite ? <JoinCode invite={invite} /> : <Pending fetched={fetched} />}
    </Sheet>
  );
}
