// The calls of the Python bridge. `npm run types` generates bridge.d.ts from their signatures.
import type { Calls, Problem } from "./bridge";

export type Lang = "en" | "is";
export type Name = keyof Calls;
export type Given<N extends Name> = Calls[N]["given"];
export type Value<N extends Name> = Calls[N]["value"];

/** An answer, or why there is none. */
export interface Reply<T> {
  value?: T;
  problems?: Problem[];
}
export type Result<N extends Name> = Reply<Value<N>>;

/** A problem that the page itself has found. */
export const failure = (cause: string): Problem[] => [
  { cause, mend: null, key: null, line: null, severity: "error" },
];
