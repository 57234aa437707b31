// The game that is being played on the phone.
import { signal } from "@preact/signals";
import type { Match } from "../engine/games";
import { call } from "../engine/python";
import { trouble } from "./messages";
import { stored } from "./stored";

export const match = stored<Match | null>("match", null);
export const quit = () => match.set(null);
export const pace = stored<"slow" | "steady" | "quick">("pace", "steady");

/** The move that has been tapped and not yet shown as made. */
export const making = signal<string | null>(null);

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const same = (a: Match | null, b: Match) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Make the move, or with none let the game go on. Python works during the pause and not after it,
 * so that how long a bot thought, or whether it had anything to think about, does not show.
 */
export async function proceed(state: Match, move: string | null, pause: number, live = () => true) {
  const asked = move ? call("move", { state, move }) : call("advance", { state });
  const [{ value, problems }] = await Promise.all([asked, sleep(pause)]);
  if (!live() || !same(match.newest(), state)) return;
  if (value) match.set(value);
  else trouble.value = problems ?? [];
}

/** A person's tap. One that comes while the last is being made is dropped. */
export async function tap(state: Match, move: string | null, pause = 0) {
  if (making.value !== null) return;
  making.value = move ?? "";
  await proceed(state, move, pause);
  making.value = null;
}
