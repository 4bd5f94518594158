import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, client, Refused } from "../../../api/client";
import type { Api } from "../../../api/types";
import { myGame, rememberGame } from "../../../table/myGames";
import { newKey } from "../../../table/unsent";
import { Card, Notice, Row, Screen, toast } from "../../../ui";
import { useBack } from "../../../ui/useBack";
import { JOIN_CODE_LENGTH, markKept, RECOVERY_CODE_LENGTH } from "../../shared/seats/ownCode";
import { codeIn, RecoveryCodeField } from "../../shared/seats/RecoveryCodeField";
import { useCodeEntry } from "../useCodeEntry";
import "../../shared/seats/seats.css";

/** Asks again with the token that this phone holds for the game, to learn whether it has the seat already. */
async function lookUp(code: string): Promise<Api<"Recoverable">> {
  const found = await api.POST("/api/v1/recovery/lookup/", { body: { code } });
  const token = myGame(found.id)?.token;
  return token ? client(token).POST("/api/v1/recovery/lookup/", { body: { code } }) : found;
}

function isJoinCode(code: string): Promise<boolean> {
  return api.GET("/api/v1/join/{code}/", { params: { path: { code } } }).then(
    () => true,
    (error) => (error instanceof Refused ? false : Promise.reject(error)),
  );
}

/** Takes a player's recovery code or the operator's, typed or after the # of a link. */
export function Recover() {
  const [found, setFound] = useState<{ code: string; seat: Api<"Recoverable">; linked: boolean }>();
  const { route } = useLocation();
  const find = async (text: string, linked = false) => {
    const code = codeIn(text);
    if (code.length === JOIN_CODE_LENGTH && (await isJoinCode(code))) return route(`/join/${code}`);
    if (code.length !== RECOVERY_CODE_LENGTH)
      throw new Error(
        `A recovery code has ${RECOVERY_CODE_LENGTH} letters and digits. This has ${code.length}.`,
      );
    setFound({ code, seat: await lookUp(code), linked });
  };
  const { field, submit, run, busy } = useCodeEntry(find);
  useEffect(() => {
    const followLink = () => {
      const linked = location.hash.slice(1);
      if (!linked) return;
      field.onChange(linked);
      setFound(undefined);
      void run(() => find(linked, true));
    };
    followLink();
    window.addEventListener("hashchange", followLink);
    return () => window.removeEventListener("hashchange", followLink);
  }, []);
  const retype = found && !found.linked ? () => setFound(undefined) : undefined;
  useBack(Boolean(retype), () => retype?.());
  if (found) return <TakeBack code={found.code} seat={found.seat} back={retype ?? "/"} />;

  const main = { text: "Find my seat", type: "submit", form: "recovery", busy } as const;
  return (
    <Screen title="Get a seat back" back="/" main={main}>
      <form id="recovery" class="recovery-entry" onSubmit={submit}>
        <RecoveryCodeField
          label="Recovery code"
          hint="Your phone offered it when you sat down. Look among your screenshots and downloads."
          {...field}
        />
      </form>
      <p class="muted small">
        No code? Whoever runs this Referee can give you one for your seat, from the laptop's own screen.
      </p>
    </Screen>
  );
}

interface TakeBackProps {
  code: string;
  seat: Api<"Recoverable">;
  back: string | (() => void);
}

function TakeBack({ code, seat: found, back }: TakeBackProps) {
  const { route } = useLocation();
  // If the answer is lost on the way, another tap gets the same token.
  const key = useMemo(newKey, [code]);
  const { id, name, title, seat, from_operator } = found;
  const yours = found.yours && !from_operator;
  const take = async () => {
    if (!yours) {
      const params = { header: { "Idempotency-Key": key } };
      const game = await client(myGame(id)?.token).POST("/api/v1/recovery/", { params, body: { code } });
      rememberGame(game, game.token);
      markKept(id, from_operator ? undefined : code);
      toast(seat ? `You have the seat of ${seat} again.` : "You are the host again.");
    }
    route(`/games/${id}`, true);
  };
  const main = { text: yours ? "Back to the game" : "Take my seat back", request: take };
  return (
    <Screen title="Get a seat back" back={back} main={main}>
      <Card>
        <Row icon="flag" title={name || title} detail={name && title} />
        <Row icon="key" title={seat ?? "The host"} detail={seat && found.host && "And the host"} />
      </Card>
      {yours ? (
        <Notice tone="success">The code is right, and this phone has the seat already.</Notice>
      ) : (
        <p class="muted">The phone that had the seat loses it, and the game's log says so.</p>
      )}
      {!found.yours && myGame(id) && myGame(id)?.role !== "spectator" && (
        <Notice tone="warning">
          This phone is in the game already. If it has another seat, or is the host, it gives that up.
        </Notice>
      )}
    </Screen>
  );
}
