// The questions of a round, in the order in which it is played, and what each answer enters.
import type { Evening, Tally } from "../../engine/bridge";
import type { Deed, Entering } from "../../state/evening";

export type Part = "bought" | "earned" | "bids" | "pukk" | "out" | "cards" | "free" | "finish";

/** `about` is the field that is earned, or the player whose cards are counted. */
export interface Question {
  id: string;
  part: Part;
  about: string;
}

export type Answered = Entering & { deed: Deed };

const question = (part: Part, about = ""): Question => ({ id: `${part}:${about}`, part, about });
export const FINISH = question("finish");

export function questionsOf(view: Evening, tally: Tally): Question[] {
  const about: Record<string, string[]> = {
    earned: view.piles.slice(0, -1).map(({ key }) => key),
    cards: view.seats.map(({ name }) => name).filter((name) => name !== tally.out),
  };
  const parts = view.parts as Part[];
  return [...parts.flatMap((part) => (about[part] ?? [""]).map((x) => question(part, x))), FINISH];
}

/** The players who have been given as the answer. */
export function answerTo({ part, about }: Question, tally: Tally): string[] {
  if (part === "finish") return [];
  if (part === "bids") return Object.keys(tally.bids ?? {}).filter((name) => tally.bids?.[name]);
  if (part === "cards") return tally.cards?.[about] ? [about] : [];
  return [(part === "earned" ? tally.earned?.[about] : tally[part]) ?? []].flat();
}

export const isSettled = (asked: Question, { tally, passed }: Entering) =>
  answerTo(asked, tally ?? {}).length > 0 || Boolean(passed?.includes(asked.id));

/** The first open question after that one. A purchase that moves no chips is not asked about. */
function after(id: string | undefined, view: Evening, state: Entering): Question {
  const all = questionsOf(view, state.tally ?? {});
  const rest = all.slice(all.findIndex((each) => each.id === id) + 1);
  const matters = ({ part }: Question) => part !== "bought" || view.buying_costs;
  return rest.find((each) => matters(each) && !isSettled(each, state)) ?? FINISH;
}

/** A round that came from a file goes on after the last thing that it has. */
export function current(view: Evening, state: Entering): Question {
  const all = questionsOf(view, state.tally ?? {});
  const last = all.findLast((each) => isSettled(each, state));
  return all.find(({ id }) => id === state.asked) ?? after(last?.id, view, state);
}

function without<T>(mapping: Record<string, T> | undefined, key: string | null) {
  return Object.fromEntries(Object.entries(mapping ?? {}).filter(([each]) => each !== key));
}

/** What can be done about the question that is being asked. */
export function answers(view: Evening, state: Entering) {
  const [asked, tally] = [current(view, state), state.tally ?? {}];
  const { part, about } = asked;

  const stay = (change: Tally, deed: Deed): Answered => ({
    tally: { ...tally, ...change },
    asked: asked.id,
    passed: state.passed,
    deed,
  });
  const moveOn = (change: Tally, deed: Deed, ...skipped: Question[]): Answered => {
    const passed = [...(state.passed ?? []), ...[asked, ...skipped].map(({ id }) => id)];
    const next = { ...stay(change, deed), passed };
    return { ...next, asked: after(asked.id, view, next).id };
  };
  const chosen = (name: string | null): Tally => {
    if (part === "earned") {
      return { earned: { ...without(tally.earned, about), ...(name && { [about]: name }) } };
    }
    if (part === "pukk") return { pukk: name ? [name] : [] };
    if (part !== "out") return { [part]: name };
    const free = tally.free === name ? null : tally.free;
    return { out: name, cards: without(tally.cards, name), free };
  };

  return {
    dress: () => stay({}, ["app.did.dress"]),
    choose: (name: string) => moveOn(chosen(name), [`app.did.${part}`, { name, pile: about }]),
    nobody: () => moveOn(chosen(null), [`app.did.${part}.nobody`, { pile: about }]),
    skip: () => moveOn({}, ["app.did.skip"]),
    bid(name: string) {
      const n = (tally.bids?.[name] ?? 0) + 1;
      if (n > (view.most_bids ?? n)) return null;
      return stay({ bids: { ...tally.bids, [name]: n } }, ["app.did.bid", { name, n }]);
    },
    clearBids: () => stay({ bids: {}, pukk: [] }, ["app.did.bids.cleared"]),
    closeBids() {
      if (answerTo(asked, tally).length > 0) return moveOn({}, ["app.did.bids"]);
      return moveOn({}, ["app.did.bids.nobody"], question("pukk"));
    },
    share(name: string) {
      const others = tally.pukk?.filter((each) => each !== name) ?? [];
      const isOff = tally.pukk?.includes(name);
      const deed: Deed = [isOff ? "app.did.share.not" : "app.did.share", { name }];
      return stay({ pukk: isOff ? others : [...others, name] }, deed);
    },
    closeShares: () => moveOn({}, ["app.did.shares"]),
    count: (n: number) =>
      moveOn({ cards: { ...tally.cards, [about]: n } }, ["app.did.cards", { name: about, n }]),
  };
}
