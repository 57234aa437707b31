import { computed } from "@preact/signals";
import { site } from "./site";
import { lang } from "./state/settings";

const plurals = computed(() => new Intl.PluralRules(lang.value));

/** A message of the catalogues. The argument `n` chooses the plural. */
export function t(key: string, given: Record<string, string | number> = {}): string {
  const forms = site.words[lang.value][key] ?? [key];
  const one = forms.length < 2 || plurals.value.select(Number(given.n)) === "one";
  const template = forms.at(one ? 0 : -1) ?? key;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(given[name]));
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** With a true minus sign. */
export const signed = (count: number) => String(count).replace("-", "−");

/** For tight places: a first name, where nobody else at the table has it. */
export function shortened(names: string[]) {
  const first = (name: string) => name.split(/ (?!\d)/)[0] ?? name; // "Player 1" stays whole
  return (name: string) =>
    names.some((other) => other !== name && first(other) === first(name)) ? name : first(name);
}

export const gameName = (game: string) =>
  capitalised(game === "pukk" ? t("game.pukk") : t("game.kotra"));
