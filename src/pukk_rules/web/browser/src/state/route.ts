// The address after the `#`: a screen's name, or a link's `rules=CODE`, `table=ID` or `watch=ID`.
import { computed, effect, signal } from "@preact/signals";
import { home, site } from "../site";
import { recall, remember, stored } from "./stored";

export const SCREENS = ["rules", "ask", "score", "play", "ours"] as const;
export type Screen = (typeof SCREENS)[number];

const hash = signal(location.hash.slice(1));
addEventListener("hashchange", () => {
  hash.value = location.hash.slice(1);
  scrollTo(0, 0);
});

const invited = computed(() => site.tables && /^(?:table|watch)=(\w+)/.exec(hash.value)?.[1]);
const lastTable = stored<string | null>("table", null);
effect(() => void (invited.value && lastTable.set(invited.value)));

export const screen = computed<Screen>(() =>
  invited.value
    ? "play"
    : (SCREENS.find((name) => name === (hash.value || recall("screen"))) ?? "rules"),
);
effect(() => void remember("screen", screen.value));

/** The server's table that Play shows, until it is left. */
export const tableId = computed(() => invited.value || (site.tables ? lastTable.value : null));
export const showsTable = computed(() => screen.value === "play" && tableId.value !== null);
/** Whether it is shown with no hand, even if this browser has a seat. */
export const onlyWatching = computed(() => hash.value.startsWith("watch="));

export const sentCode = computed(() => /^rules=(.*)/.exec(hash.value)?.[1]);
export const linkTo = (code: string) => `${home.href}#rules=${code}`;
export const go = (to: Screen) => location.replace(`#${to}`);

export function goToTable(id: string | null) {
  lastTable.set(id);
  location.replace(id ? `#table=${id}` : "#play");
}
