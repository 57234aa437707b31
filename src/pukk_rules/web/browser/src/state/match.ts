// The game that is being played on this phone.
import type { Match } from "../engine/bridge";
import type { Reply } from "../engine/calls";
import { trouble } from "./messages";
import { stored } from "./stored";

export const match = stored<Match | null>("match", null);
export const quit = () => match.set(null);
export const pace = stored<"slow" | "steady" | "quick">("pace", "steady");

/** Store what Python has made of the game, unless another tab has moved it on meanwhile. */
export async function goOn(from: Match, next: Promise<Reply<Match>>) {
  const { value, problems = [] } = await next;
  if (match.newest()?.record !== from.record) return;
  if (value) match.set(value);
  else trouble.value = problems;
}
