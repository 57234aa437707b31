// The book of evenings: each one's result, ready to show, and its record, packed small.
import { signal } from "@preact/signals";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Entry, Summary } from "../engine/bridge";
import { call } from "../engine/python";
import { trouble } from "./messages";
import { go } from "./route";
import { stored } from "./stored";

export interface Page extends Summary {
  key: string;
  /** The record, deflated and in base 64. */
  packed: string;
}

export const book = stored<Page[]>("book", []);
/** Whether Score shows the book, and at which page if any. */
export const reading = signal<{ key?: string } | null>(null);

export function openBook(key?: string) {
  reading.value = { key };
  go("score");
  scrollTo(0, 0);
}

export const today = () => new Date().toLocaleDateString("sv");
export const newKey = () => Math.random().toString(36).slice(2);
export const base64 = (bytes: Uint8Array) => btoa(strFromU8(bytes, true));
export const bytesOf = (base64: string) => strToU8(atob(base64), true);
export const recordOf = (page: Page) => strFromU8(inflateSync(bytesOf(page.packed)));

export function pageOf({ summary, record }: Entry, key = newKey()): Page {
  return { ...summary, key, packed: base64(deflateSync(strToU8(record))) };
}

export const sameResult = (a: Summary, b: Summary) =>
  JSON.stringify(a.results) === JSON.stringify(b.results);

export function write(page: Page) {
  book.update((pages) => {
    const at = pages.findIndex(({ key }) => key === page.key);
    return at < 0 ? [...pages, page] : pages.with(at, page);
  });
}

export function tearOut(key: string) {
  const pages = book.newest();
  if (pages.some((page) => page.key === key)) book.set(pages.filter((page) => page.key !== key));
}

/** Add a finished game unless the book has it already, and give its page. */
export function keep(entry: Entry): Page {
  const { summary } = entry;
  const isIt = (page: Page) =>
    page.evening === summary.evening && page.is_over && sameResult(page, summary);
  const page = book.newest().find(isIt) ?? pageOf(entry);
  write(page);
  return page;
}

/** For a game of either kind that has just been played to its end. */
export async function keepGame(record: string) {
  const { value, problems = [] } = await call("book_entry", { record, tally: null, date: today() });
  if (value) keep(value);
  else trouble.value = problems;
}
