// The line to the table server: requests, and a channel that comes back by itself.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Problem, TableState } from "../../engine/bridge";
import { failure, type Reply } from "../../engine/calls";
import { home } from "../../site";
import { trouble } from "../../state/messages";
import { onlyWatching, tableId } from "../../state/route";
import { lang } from "../../state/settings";
import { recall, remember, stored } from "../../state/stored";
import { t } from "../../words";

const [PATIENCE, QUIET, RETRY] = [5000, 20_000, 1500]; // the server speaks every 15 s
const [FRAMES_KEPT, FRAMES_MISSED] = [80, 6];
const [NO_SEAT, NO_TABLE] = [4401, 4404];

/** By table. They are kept after leaving, so that the link leads back to the seat. */
const tokens = stored<Record<string, string | undefined>>("tokens", {});
const token = computed(() => (onlyWatching.value ? undefined : tokens.value[tableId.value ?? ""]));
export const keepToken = (id: string, token?: string) =>
  tokens.update((all) => ({ ...all, [id]: token }));

export const table = signal<TableState | null>(null);
export const refused = signal<Problem[] | undefined>(undefined);
export const connected = signal(false);

const urlOf = (path: string) => new URL(`api/tables${path}?lang=${lang.peek()}`, home);

/** With a body it is a POST. */
export async function request<T>(path: string, body?: object, bearer?: string): Promise<Reply<T>> {
  try {
    const response = await fetch(urlOf(path), {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
      signal: AbortSignal.timeout(QUIET),
    });
    const data = await response.json();
    return response.ok ? { value: data } : { problems: data.problems };
  } catch {
    return { problems: failure(t("app.table.unreached")) };
  }
}

export const ask = <T>(end: string, body?: object) =>
  request<T>(`/${tableId.peek()}/${end}`, body, token.peek());

/** What comes of it is pushed. If nothing is, the channel has died. */
export async function act<T>(end: string, body: object = {}) {
  reopenIn(PATIENCE);
  const { value, problems } = await ask<T>(end, body);
  if (problems) trouble.value = problems;
  return value;
}

let socket: WebSocket | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let watched = false;

function reopenIn(delay: number) {
  clearTimeout(timer);
  timer = setTimeout(open, delay);
}

function close() {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
}

function open() {
  close();
  const id = tableId.peek();
  if (!id) return;
  const url = urlOf(`/${id}/live`).href.replace("http", "ws");
  const opened = new WebSocket(url);
  let isFirst = true;
  socket = opened;
  reopenIn(QUIET);
  opened.onopen = () => {
    const last = recall<{ id: string; at: number }>("seen");
    opened.send(JSON.stringify({ token: token.peek(), seen: last?.id === id ? last.at : 0 }));
  };
  opened.onmessage = ({ data }) => {
    const message: TableState & { problems?: Problem[] } = JSON.parse(data);
    reopenIn(QUIET);
    if (message.problems) refused.value = message.problems;
    if (!message.seats) return;
    show(message, isFirst || !watched ? FRAMES_MISSED : FRAMES_KEPT);
    remember("seen", { id, at: message.scene?.frames.at(-1)?.at ?? 0 });
    isFirst = false;
  };
  opened.onclose = ({ code }) => {
    connected.value = false;
    if (code === NO_TABLE) return close();
    reopenIn(RETRY);
    if (code === NO_SEAT) keepToken(id, undefined);
  };
}

/** Frames that the screen may not have come to yet stay ahead of the new ones. */
function show(state: TableState, most: number) {
  const frames: { at: number }[] = state.scene?.frames ?? [];
  const earlier: { at: number }[] = table.peek()?.scene?.frames ?? [];
  frames.unshift(...earlier.filter(({ at }) => at < (frames[0]?.at ?? 0)));
  frames.splice(0, frames.length - most);
  table.value = state;
  refused.value = undefined;
  connected.value = true;
}

/** For as long as the table is on the screen. What was shown is not told again afterwards. */
export function watch() {
  watched = true;
  return () => {
    const frames = table.peek()?.scene?.frames;
    frames?.splice(0, frames.length - 1);
    watched = false;
  };
}

effect(() => {
  void tableId.value;
  table.value = null;
  refused.value = undefined;
});
effect(() => {
  void [tableId.value, token.value, lang.value];
  untracked(open);
});
addEventListener("online", open);
document.addEventListener("visibilitychange", () => document.hidden || open());
