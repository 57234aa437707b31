// Values that are written at once, and that every tab of this site shares.
import { signal } from "@preact/signals";
import { home } from "../site";

const PREFIX = `pukk:${home.pathname}:`; // one host may have several families' sites
const SPARE = `${PREFIX}last:`;

/** The names of the values that storage would not take. */
export const unsaved = signal<string[]>([]);

function read<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function makeRoom(): boolean {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(SPARE)) localStorage.removeItem(key);
    }
    return true;
  } catch {
    return false;
  }
}

/** These two are for what can be worked out again, and so may be lost. */
export const recall = <T>(name: string) => read<T>(SPARE + name);
export const remember = (name: string, value: unknown) => write(SPARE + name, value);

export function stored<T>(name: string, initial: T) {
  const key = PREFIX + name;
  const held = signal(read<T>(key) ?? initial);

  function refresh() {
    const found = read<T>(key) ?? initial;
    const same = JSON.stringify(found) === JSON.stringify(held.peek());
    if (!same && !unsaved.peek().includes(name)) held.value = found;
    return held.peek();
  }

  function set(value: T) {
    const saved = write(key, value) || (makeRoom() && write(key, value));
    if (saved === unsaved.peek().includes(name)) {
      unsaved.value = saved ? unsaved.peek().filter((n) => n !== name) : [...unsaved.peek(), name];
    }
    held.value = value;
  }

  addEventListener("storage", (event) => event.key === key && refresh());
  document.addEventListener("visibilitychange", refresh); // a sleeping tab hears nothing
  return {
    get value() {
      return held.value;
    },
    set,
    /** Change the newest value, which another tab may just have written. */
    update: (change: (value: T) => T) => set(change(refresh())),
    newest: refresh,
  };
}
