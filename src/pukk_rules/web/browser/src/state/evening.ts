// The evening that is being scored: its record, the round in hand, and the way back and forth.
import type { Amended, Problem, Tally } from "../engine/bridge";
import { failure, type Reply } from "../engine/calls";
import { call } from "../engine/python";
import { t } from "../words";
import { book, newKey, pageOf, reading, tearOut, write } from "./book";
import { trouble } from "./messages";
import { stored, unsaved } from "./stored";

const STEPS_BACK = 60;

/** How far a round has been entered. */
export interface Entering {
  tally: Tally | null;
  /** The question on the screen, and those that were answered with nobody. */
  asked?: string;
  passed?: string[];
}

/** A message's key and arguments, so that it follows the language. A `pile` is a field's key. */
export type Deed = [key: string, given?: Record<string, string | number>];

/** Another state, with the record only where it differs, and the deed that lies between. */
interface Step extends Entering {
  record?: string;
  deed?: Deed;
}

interface Kept extends Entering {
  record: string;
  /** The key that it has in the book, once it is there. */
  page?: string;
  earlier: Step[];
  later?: Step[];
  undid?: boolean;
}

export const evening = stored<Kept>("evening", { record: "", tally: null, earlier: [] });
export const ownPage = () => evening.newest().page ?? "first";

function swap(kept: Kept, { record, tally, asked, passed, deed }: Step) {
  const back: Step = { tally: kept.tally, asked: kept.asked, passed: kept.passed, deed };
  if (record !== undefined && record !== kept.record) back.record = kept.record;
  return { now: { ...kept, record: record ?? kept.record, tally, asked, passed }, back };
}

export function goOn(next: (kept: Kept) => Step) {
  evening.update((kept) => {
    const { now, back } = swap(kept, next(kept));
    return { ...now, earlier: [...kept.earlier, back].slice(-STEPS_BACK), later: [], undid: false };
  });
}

function travel(from: "earlier" | "later", to: "earlier" | "later") {
  evening.update((kept) => {
    const [step, rest] = [kept[from]?.at(-1), kept[from]?.slice(0, -1)];
    if (!step) return kept;
    const { now, back } = swap(kept, step);
    return { ...now, [from]: rest, [to]: [...(kept[to] ?? []), back], undid: to === "later" };
  });
}

export const undo = () => travel("earlier", "later");
export const redo = () => travel("later", "earlier");

const isStill = ({ record, tally }: Kept) => {
  const now = evening.newest();
  return now.record === record && JSON.stringify(now.tally) === JSON.stringify(tally);
};

/** Store Python's new record, unless the evening that it started from has been changed meanwhile. */
export function accept(from: Kept, { value, problems }: Reply<Amended>, deed: Deed): Problem[] {
  if (!value) return problems ?? [];
  if (!isStill(from)) return failure(t("app.overtaken"));
  const { record, tally } = value;
  goOn(({ asked, passed }) => ({ record, tally, deed, ...(tally && { asked, passed }) }));
  return [];
}

/** Write the evening in the book as it stands, if a round has been begun or it is over. */
export async function writeUp(): Promise<Problem[]> {
  const [from, key] = [evening.newest(), ownPage()];
  if (!from.record) return [];
  const date = book.newest().find((page) => page.key === key)?.date ?? null;
  const { record, tally } = from;
  const { value, problems = [] } = await call("book_entry", { record, tally, date });
  if (!value) return problems;
  if (!isStill(from)) return failure(t("app.overtaken"));
  if (value.summary.rounds > 0 || value.summary.is_over) write(pageOf(value, key));
  return [];
}

/** An evening that goes on is in hand, and not in the book. */
export const takeOutOfBook = () => tearOut(ownPage());

/** Take up another evening, or with no record none. The one in hand goes into the book first. */
export async function begin(record: string, tally: Tally | null = null, page = newKey()) {
  const problems = await writeUp();
  const isOnlyCopy = unsaved.value.includes("book") && !unsaved.value.includes("evening");
  if (isOnlyCopy && evening.value.record) problems.push(...failure(t("app.book.full")));
  trouble.value = problems;
  if (problems.length > 0) return;
  evening.set({ record, tally, page, earlier: [] });
  reading.value = null;
  scrollTo(0, 0);
}

export const discard = () => evening.set({ record: "", tally: null, earlier: [] });
