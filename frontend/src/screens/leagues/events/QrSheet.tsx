import { useFetched } from "../../../api/useFetched";
import { Empty, Pending, Screen } from "../../../ui";
import { JoinCode } from "../../shared/QrCode";
import { accountClient } from "../account/session";
import { Teams } from "./Pairing";
import { EVENT, published, useEvent } from "./useEvent";
import { roundName } from "./words";

const TIMEOUT_MS = 60_000;

/** A slip for each table of the newest round, to print and cut out. */
export function QrSheet() {
  const { event, path, href } = useEvent();
  const round = published(event).at(-1);
  const fetched = useFetched(async () => {
    if (!round) return [];
    const params = { path: { ...path, round: round.number } };
    return (await accountClient(TIMEOUT_MS).POST(`${EVENT}rounds/{round}/sheet/`, { params })).results;
  }, [round?.matches[0]?.id]);
  const main = { text: "Print", disabled: !fetched.data?.length, onClick: () => window.print() };
  return (
    <Screen title="Sheet of QR codes" subtitle={event.rules.name} back={href()} main={main} wide>
      {!fetched.data && <Pending fetched={fetched} />}
      {fetched.data?.length === 0 && <Empty icon="qr" title="No table has a game in the app" />}
      <div class="slips">
        {round?.matches.map((match) => {
          const invite = fetched.data?.find((each) => each.match === match.id)?.invite;
          return (
            invite && (
              <section key={match.id} class="slip stack tight" aria-label={`Table ${match.table}`}>
                <p class="eyebrow">
                  {event.rules.name} · {roundName(event, round)}
                </p>
                <h2>Table {match.table}</h2>
                <Teams match={match} />
                <JoinCode invite={invite} />
              </section>
            )
          );
        })}
      </div>
    </Screen>
  );
}
