/** How one form leads on to the next, and what a form remembers for the rest of a turn. */
import type { Api } from "../../api/types";
import { only, type Values } from "../../forms";
import { keepCopy, recallCopy } from "../../table/copies";
import type { Draft } from "../../table/unsent";
import type { Campaign } from "./useCampaign";

export type Step = Api<"Reminder"> & { form: Api<"Form"> };

export const stepsOf = (flow: string, reminders: Api<"Reminder">[]) =>
  reminders.filter((each): each is Step => each.form?.flow === flow && !!each.form.step);

/** If the answer is lost, the steps are still among the reminders on Now. */
export async function fetchSteps({ api, connection }: Campaign, flow: string): Promise<Step[]> {
  const answer = await api.GET("/api/v1/games/{id}/reminders/", connection.path).catch(() => null);
  return stepsOf(flow, answer?.results ?? []);
}

/** A step is for the power that it is fixed to, or else for the faction that owes it, or else for anybody. */
export function isOwedBy({ myPowers, state }: Campaign, { due, form, owed_by }: Step): boolean {
  const { power } = form.fixed;
  if (typeof power === "string") return !!due && myPowers.includes(power);
  const ours = state.powers.some(({ id, faction }) => faction === owed_by && myPowers.includes(id));
  return !!due && (!owed_by || ours);
}

interface Memory {
  turn: string;
  forms: Record<string, Values>;
}

function memory({ game, viewer, state }: Campaign): Memory["forms"] {
  const kept = recallCopy<Memory>(game.id, "modifiers", viewer)?.value;
  return kept?.turn === state.turn_id ? kept.forms : {};
}

const remembering = ({ fields }: Api<"Form">) => fields.filter((field) => field.remembered);

const diceOf = ({ fields, flow }: Api<"Form">) =>
  flow ? fields.find(({ kind }) => kind === "dice") : undefined;

/** A flow's steps go on with real dice if its last roll was made with them. */
export function recalled(table: Campaign, form: Api<"Form">): Values {
  const [kept, dice] = [memory(table), diceOf(form)];
  const real = dice && form.step && kept[`dice of ${form.flow}`]?.real ? { [dice.name]: [] } : {};
  return { ...only(remembering(form), kept[form.id] ?? {}), ...real };
}

export function remember(table: Campaign, { form, values }: Draft): void {
  const { game, viewer, state } = table;
  const [forms, dice] = [{ ...memory(table) }, diceOf(form)];
  if (remembering(form).length === 0 && !dice) return;
  if (remembering(form).length > 0) forms[form.id] = only(remembering(form), values);
  if (dice) forms[`dice of ${form.flow}`] = { real: Array.isArray(values[dice.name]) };
  keepCopy(game.id, "modifiers", { viewer, version: game.version, value: { turn: state.turn_id, forms } });
}
