// The evening that is being scored: its record, the round in hand, and the way back.

import type { Problem, Tally } from "../engine/bridge";
import { failure, type Given, type Result } from "../engine/calls";
import { call } from "../engine/python";
import { t } from "../words";
import { stored } from "./stored";

export type Change = Given<"amend">["change"];

const STEPS_BACK = 60;

interface Kept {
  record: string;
  tally: Tally | null;
  /** Earlier states, with the record only where it then changed. */
  earlier: { record?: string; tally: Tally | null }[];
}

export const evening = stored<Kept>("evening", { record: "", tally: null, earlier: [] });

function goOn(change: (kept: Kept) => { record?: string; tally: Tally | null }) {
  evening.update((kept) => {
    const next = change(kept);
    const before = { tally: kept.tally, ...("record" in next && { record: kept.record }) };
    return { ...kept, ...next, earlier: [...kept.earlier, before].slice(-STEPS_BACK) };
  });
}

export const begin = (record: string) => goOn(() => ({ record, tally: null }));

/** `open` is the round as far as the record has it, if a file was saved in the middle of one. */
export function enter(open: Tally | null, change: (tally: Tally) => Tally) {
  goOn(({ tally }) => {
    const soFar = tally ?? open ?? {};
    return { tally: { ...soFar, ...change(soFar) } };
  });
}

export function undo() {
  evening.update((kept) => ({
    ...kept,
    ...kept.earlier.at(-1),
    earlier: kept.earlier.slice(0, -1),
  }));
}

/** Store Python's new record, unless the one that it started from has been changed meanwhile. */
function accept(from: string, { value, problems }: Result<"amend">, closes: boolean): Problem[] {
  if (!value) return problems ?? [];
  if (evening.newest().record !== from) return failure(t("app.overtaken"));
  goOn(({ tally }) => ({ record: value, tally: closes ? null : tally }));
  return [];
}

export async function finishRound() {
  const { record, tally } = evening.newest();
  return accept(record, await call("finish_round", { record, tally: tally ?? {} }), true);
}

export async function amend(change: Change, given: Record<string, string | number> = {}) {
  const { record } = evening.newest();
  return accept(record, await call("amend", { record, change, given }), false);
}
