// The address after the `#`: a screen's name, or a link's `rules=CODE`.
import { computed, effect, signal } from "@preact/signals";
import { home } from "../site";
import { recall, remember } from "./stored";

export const SCREENS = ["rules", "ask", "score", "play", "ours"] as const;
export type Screen = (typeof SCREENS)[number];

const hash = signal(location.hash.slice(1));
addEventListener("hashchange", () => {
  hash.value = location.hash.slice(1);
  scrollTo(0, 0);
});

export const screen = computed(
  () => SCREENS.find((name) => name === (hash.value || recall("screen"))) ?? "rules",
);
effect(() => void remember("screen", screen.value));

export const sentCode = computed(() => /^rules=(.*)/.exec(hash.value)?.[1]);
export const linkTo = (code: string) => `${home.href}#rules=${code}`;
export const go = (to: Screen) => location.replace(`#${to}`);
