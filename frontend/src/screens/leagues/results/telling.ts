import type { Api } from "../../../api/types";
import type { IconName, Tone } from "../../../ui";
import type { Played } from "../words";

type Result = Api<"ResultView">;

export const ENDINGS: Record<NonNullable<Played["ended_by"]>, string> = {
  victory: "Victory",
  concession: "Concession",
  time: "Time",
  forfeit: "Forfeit",
  draw: "Agreed draw",
};

interface Status {
  label: string;
  icon: IconName;
  tone?: Tone;
  meaning: string;
}

const STATUSES: Record<Result["status"], Status> = {
  reported: {
    label: "Not confirmed",
    icon: "clock",
    tone: "accent",
    meaning: "It counts once the other side, or a referee, confirms it.",
  },
  confirmed: { label: "Confirmed", icon: "check", tone: "good", meaning: "It counts." },
  disputed: {
    label: "Disputed",
    icon: "warning",
    tone: "warning",
    meaning: "It does not count until the sides agree or a referee rules.",
  },
  "for-referee": {
    label: "For a referee",
    icon: "clock",
    tone: "accent",
    meaning: "It counts once a referee upholds it.",
  },
  reopened: {
    label: "Game reopened",
    icon: "warning",
    tone: "warning",
    meaning: "It does not count until the game is finished and reported again, or a referee rules.",
  },
  void: { label: "Void", icon: "close", meaning: "It does not count." },
};

export function statusOf({ status, needs_a_winner }: Result): Status {
  if (status === "for-referee" && needs_a_winner)
    return {
      ...STATUSES[status],
      meaning: "An elimination game needs a winner. A referee decides who goes on.",
    };
  return STATUSES[status];
}

export const teamOf = (parts: Played["axis"]) => parts.map(({ name }) => name).join(" & ");

/** Such as "Ann beat Bob & Cy". */
export function headline({ winner, ended_by, ...teams }: Played): string {
  const [axis, allies] = [teams.axis, teams.allies].map(teamOf);
  if (winner) return winner === "axis" ? `${axis} beat ${allies}` : `${allies} beat ${axis}`;
  return ended_by === "forfeit" ? `${axis} and ${allies} both forfeited` : `${axis} drew with ${allies}`;
}
