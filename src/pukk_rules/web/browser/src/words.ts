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

const ROOM = 6; // letters that are seen even in the tightest place

/** For tight places: a first name, or else enough to show where the name differs from the rest. */
export function shortened(names: string[]) {
  return (name: string) => {
    const alike = (other: string) => [...`${name}\0`].findIndex((c, at) => c !== [...other][at]);
    const same = Math.max(0, ...names.filter((other) => other !== name).map(alike));
    const first = name.split(/ (?!\d)/)[0] ?? name; // "Player 1" stays whole
    if (same < Math.min(first.length, ROOM)) return first;
    if (same < ROOM || name.length <= ROOM + 3) return name;
    const letters = [...name];
    const from = Math.max(letters.lastIndexOf(" ", same), same - 3);
    return `${letters.slice(0, 2).join("")}…${letters.slice(from).join("")}`;
  };
}

export const gameName = (game: string) =>
  capitalised(game === "pukk" ? t("game.pukk") : t("game.kotra"));
