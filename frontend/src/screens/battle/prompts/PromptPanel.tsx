import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";
import { type Table, useEntry, useTable } from "../../../table/useTable";
import { Button, Roundel, Switch } from "../../../ui";
import { FIRE_NAMES } from "../Fired";
import { Settled } from "../Settled";
import { enemyOf, type Prompt, powersOf, type Role, type Site, sideName, task } from "../sides";
import { type Answer, type Asking, dicePreference, preferDice, submarinesMayLeave } from "./asking";
import { Casualties } from "./Casualties";
import { Press } from "./Press";
import { Roll } from "./Roll";
import { Submerge } from "./Submerge";

/** Whether this phone sits on the other side, and the asked side has a phone of its own. */
function sitsOpposite({ myPowers, game, allied }: Table, site: Site, role: Role): boolean {
  const takesSide = (powers: string[], side: Role) =>
    powers.some((power) => allied(power, powersOf(site, side)[0] ?? null));
  return (
    takesSide(myPowers, enemyOf(role)) &&
    !takesSide(myPowers, role) &&
    game.seats.some((seat) => seat.taken && takesSide(seat.powers, role))
  );
}

function heading(name: string, prompt: Prompt): string {
  if (prompt.type === "casualties") return `${name}: ${counted(prompt.take, "hit")} to take`;
  if (prompt.type === "roll")
    return prompt.fire === "general" ? `${name} to roll` : `${FIRE_NAMES[prompt.fire]}: ${name}`;
  return `${name}: ${prompt.type === "press" && prompt.stalemate ? "stay or retreat" : task(prompt)}?`;
}

/** The battle's one question, for whoever holds this phone. */
export function PromptPanel({ battle, prompt }: { battle: Api<"OpenBattle">; prompt: Prompt }) {
  const table = useTable();
  const { enter, busy } = useEntry();
  const [sharing, setSharing] = useState(false);
  const [staying, setStaying] = useState<Partial<Record<Role, boolean>>>({});
  const { site, board, prompt_id } = battle;
  const { role } = prompt;
  const { real } = dicePreference.value;
  const name = sideName(table, site, role, board.stage);
  const roundels = powersOf(site, role, board.stage).map((power) => (
    <Roundel key={power} power={power} size={28} />
  ));
  const opposite = sitsOpposite(table, site, role);

  if (!table.canAct || (opposite && !sharing)) {
    return (
      <section class="prompt" aria-label="Waiting">
        <header>
          {roundels}
          <h2 aria-live="polite">
            Waiting for {name} to {task(prompt)}
          </h2>
        </header>
        {table.canAct && (
          <Settled on={prompt_id}>
            <Button variant="quiet" onClick={() => setSharing(true)}>
              Answer for {name}
            </Button>
          </Settled>
        )}
      </section>
    );
  }

  const askAhead = submarinesMayLeave(battle, role) && prompt.type !== "submerge";
  const stays = staying[role] ?? !real;
  const send = (answer: Answer) => {
    const ahead = { then_roll: !real && answer.type !== "retreat", then_stay: askAhead && stays };
    void enter({ type: "answer_battle", battle: site.id, prompt_id, answer: { ...ahead, ...answer } });
  };
  const unsent = table.connection.outbox.entries.value.some(
    ({ action }) => action.type === "answer_battle" && action.battle === site.id,
  );
  return (
    <section class="prompt" aria-label="Your answer">
      <header>
        {roundels}
        <h2 aria-live="polite">{heading(name, prompt)}</h2>
        <Button variant="quiet" icon="dice" onClick={() => preferDice({ real: !real })}>
          {real ? "Use app dice" : "Use real dice"}
        </Button>
      </header>
      <Settled on={`${prompt_id} ${sharing}`} disabled={unsent}>
        {askAhead && (
          <Switch
            label="Submarines stay and fight"
            detail={`Turn off to be asked whether they ${site.engagement.rules.submarine_escape}`}
            checked={stays}
            onChange={(checked) => setStaying({ ...staying, [role]: checked })}
          />
        )}
        <Question key={prompt_id} {...{ battle, prompt, send, busy }} />
        {opposite && (
          <Button variant="quiet" onClick={() => setSharing(false)}>
            Leave it to {name}
          </Button>
        )}
      </Settled>
    </section>
  );
}

function Question({ prompt, ...asking }: Asking<Prompt>) {
  switch (prompt.type) {
    case "roll":
      return <Roll prompt={prompt} {...asking} />;
    case "casualties":
      return <Casualties prompt={prompt} {...asking} />;
    case "submerge":
      return <Submerge prompt={prompt} {...asking} />;
    case "press":
      return <Press prompt={prompt} {...asking} />;
  }
}
