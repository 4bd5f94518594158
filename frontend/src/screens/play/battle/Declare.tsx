import { useLocation } from "preact-iso";
import type { Api } from "../../../api/types";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { useTable } from "../../../table/useTable";
import { Card, Empty, Screen } from "../../../ui";
import { BattleForm } from "./declare/BattleForm";
import { InOneGo } from "./OpenBattles";

/** Declares a battle, and goes to it. `?territory=` and `?power=` fill in where and who. */
export function Declare() {
  return <Declaring key={useTable().state.turn_id} />;
}

function Declaring() {
  const { canAct, href, state } = useTable();
  const { query, route } = useLocation();
  const draft = useGameDraft(["battle", query.power, query.territory].filter(Boolean).join("."));
  const { enter, busy } = useDraftEntry(draft);
  const begin = async (action: Api<"BeginBattle">) => {
    const delivery = await enter(action);
    if (!delivery) return;
    const began =
      delivery.status === "done" && delivery.answer.events.find((event) => event.type === "battle_began");
    route(href(began ? `/battle/${began.site.id}` : ""), true);
  };
  const later = async (action: Api<"BeginBattle">) => (await enter(action)) && route(href("/combat"), true);
  const inOneGo = state.options.dice !== "real";
  if (!canAct) {
    return (
      <Screen title="New battle" back={href()}>
        <Empty title="This phone can only watch" icon="eye" />
      </Screen>
    );
  }
  return (
    <BattleForm
      kept={draft}
      power={query.power}
      territory={query.territory}
      back={href()}
      busy={busy}
      onSubmit={begin}
      onLater={inOneGo ? later : undefined}
    >
      {inOneGo && (
        <Card>
          <InOneGo />
        </Card>
      )}
    </BattleForm>
  );
}
