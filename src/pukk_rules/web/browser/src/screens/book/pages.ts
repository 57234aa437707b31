// What the book says of its pages, and what they add up to.
import type { Summary } from "../../engine/bridge";
import { t } from "../../words";

export const yearOf = ({ date }: Summary) => date?.slice(0, 4) ?? "";

/** Browsers that lack Icelandic would give English months, so they come from the catalogue. */
export function dateOf({ date }: Summary) {
  const [year = "", month, day] = date?.split("-") ?? [];
  if (!month) return year || t("app.book.undated");
  return t("app.book.date", { day: Number(day), month: t(`app.month.${month}`), year });
}

export const occasion = (page: Summary) => `${dateOf(page)} · ${page.rules}`;

export function listed(names: string[]) {
  const [first, last = ""] = [names.slice(0, -1).join(", "), names.at(-1)];
  return first ? t("app.book.and", { first, last }) : last;
}

export function headline({ is_over, results, rounds }: Summary) {
  if (!is_over) return t("app.book.unfinished", { n: rounds });
  const first = results.filter(({ place }) => place === 1).map(({ player }) => player);
  return t("app.winners", { names: listed(first), n: first.length });
}

/** Each person's wins, the most first, under the name as it was last spelt. */
export function winsOf(newestFirst: Summary[]) {
  const people = new Map<string, { name: string; wins: number }>();
  for (const { name, person } of newestFirst.flatMap(({ winners }) => winners)) {
    const known = people.get(person) ?? { name, wins: 0 };
    people.set(person, { ...known, wins: known.wins + 1 });
  }
  return [...people.values()].sort((a, b) => b.wins - a.wins);
}

export function championsOf(pages: Summary[]) {
  const people = winsOf(pages);
  return people.filter(({ wins }) => wins === people[0]?.wins).map(({ name }) => name);
}
