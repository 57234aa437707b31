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
}

export const families = stored<Rulebook[]>("families", []);
export const choice = stored("choice", { id: site.offers[0].id, players: 6 });

export const rulebooks = computed<Rulebook[]>(() => [
  ...families.value.map((family) => ({ ...family, own: true })),
  ...site.offers.map((offer) => ({
    ...offer,
    title: offer.title[lang.value],
    description: offer.description[lang.value],
  })),
]);

export const current = computed(() => {
  const withId = (id: string) => rulebooks.value.find((each) => each.id === id);
  return (withId(choice.value.id) ?? withId(site.offers[0].id)) as Rulebook;
});

export const atTable = computed(() => {
  const away = (size: number) => Math.abs(size - choice.value.players);
  const players = current.value.sizes.reduce((a, b) => (away(b) < away(a) ? b : a));
  return { rules: current.value.rules, players };
});

export const choose = (id: string) => choice.update((chosen) => ({ ...chosen, id }));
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
  for (const { id, draft, unchecked } of families.value) {
    if (!draft || !unchecked) continue;
    query("check", { draft }).then(({ value }) => {
      const now = families.newest().find((family) => family.id === id);
      if (value && now?.unchecked && JSON.stringify(now.draft) === JSON.stringify(draft)) {
        amend(id, (family) => ({ ...family, ...value.family, unchecked: false }));
      }
    });
  }
});
