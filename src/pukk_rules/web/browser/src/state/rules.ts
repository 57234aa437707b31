// The rules on offer, which of them are in use, and for how many players.
import { computed, effect } from "@preact/signals";
import { query } from "../engine/answers";
import type { Draft, Family } from "../engine/bridge";
import { site } from "../site";
import { lang } from "./settings";
import { stored } from "./stored";

export interface Rulebook extends Family {
  id: string;
  description?: string | null;
  own?: boolean;
  /** The form's answers. `rules` is the last playable outcome of them. */
  draft?: Draft;
  unchecked?: boolean;
  /** Whether the draft cannot be played, so that `rules` are older than the form. */
  faulty?: boolean;
}

export const families = stored<Rulebook[]>("families", []);
export const choice = stored("choice", { id: site.offers[0].id, players: 6 });
/** The rules that were last chosen for each game. */
const lastChosen = stored<Record<string, string>>("chosen", {});

export const rulebooks = computed<Rulebook[]>(() => {
  const offers = site.offers.map((offer) => ({
    ...offer,
    title: offer.title[lang.value],
    description: offer.description[lang.value],
  }));
  // Two families may both have kept the name that the form began with.
  const titles = offers.map(({ title }) => title);
  const own = families.value.map((family) => {
    const earlier = titles.filter((title) => title === family.title).length;
    titles.push(family.title);
    return { ...family, title: family.title + (earlier ? ` (${earlier + 1})` : ""), own: true };
  });
  return [...own, ...offers];
});

export const current = computed(() => {
  const withId = (id: string) => rulebooks.value.find((each) => each.id === id);
  return (withId(choice.value.id) ?? withId(site.offers[0].id)) as Rulebook;
});

export const nearest = (sizes: number[], wanted: number) =>
  sizes.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a));

export const atTable = computed(() => ({
  rules: current.value.rules,
  players: nearest(current.value.sizes, choice.value.players),
}));

export function choose(id: string) {
  lastChosen.update((ids) => ({ ...ids, [current.value.game]: current.value.id }));
  choice.update((chosen) => ({ ...chosen, id }));
}

export function chooseGame(game: string) {
  const books = rulebooks.value.filter((each) => each.game === game);
  choose((books.find(({ id }) => id === lastChosen.value[game]) ?? books[0])?.id ?? "");
}

export const seat = (players: number) => choice.update((chosen) => ({ ...chosen, players }));

/** Add the rules beside those that are stored, and use them. */
export function adopt({ rules, title, game, sizes }: Family, draft?: Draft) {
  const known = !draft && rulebooks.value.find((each) => each.rules === rules);
  const id = known ? known.id : Math.random().toString(36).slice(2);
  const added = { id, rules, title, game, sizes, draft, unchecked: Boolean(draft) };
  if (!known) families.update((all) => [...all, added]);
  choose(id);
}

function amend(id: string, change: (family: Rulebook) => Rulebook) {
  families.update((all) => all.map((family) => (family.id === id ? change(family) : family)));
}

export const draftOf = (family: Rulebook): Draft =>
  family.draft ?? { base: family.rules, name: family.title, changes: {}, house_rules: null };

export function redraft(id: string, change: (draft: Draft) => Partial<Draft>) {
  amend(id, (family) => {
    const draft = draftOf(family);
    return { ...family, draft: { ...draft, ...change(draft) }, unchecked: true };
  });
}

// Answers take effect whichever screen is open by the time that Python has checked them.
effect(() => {
  for (const { id, draft, unchecked, faulty } of families.value) {
    if (!draft || (!unchecked && faulty !== undefined)) continue;
    query("check", { draft }).then(({ value }) => {
      const now = families.newest().find((family) => family.id === id);
      if (value && JSON.stringify(now?.draft) === JSON.stringify(draft)) {
        const checked = { ...value.family, unchecked: false, faulty: !value.family };
        amend(id, (family) => ({ ...family, ...checked }));
      }
    });
  }
});
