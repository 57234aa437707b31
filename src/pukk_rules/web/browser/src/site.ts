// What the build wrote into the page.
import type { Lang } from "./engine/calls";
import type { Files } from "./engine/starting";

export interface Offer {
  id: string;
  rules: string;
  game: string;
  sizes: number[];
  title: Record<Lang, string>;
  description: Record<Lang, string | null>;
  sheets: Record<string, string>;
}

interface Site {
  version: string;
  /** Whether a table server serves it. */
  tables: boolean;
  offers: [Offer, ...Offer[]];
  words: Record<Lang, Record<string, string[]>>;
  python: Files & { worker: string };
}

export const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");
export const home = new URL(".", location.href);
