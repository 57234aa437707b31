// Answers for the screens: from the last visit, from the build, or else from Python.
import { useLayoutEffect, useState } from "preact/hooks";
import { home, site } from "../site";
import { lang } from "../state/settings";
import { recall, remember } from "../state/stored";
import type { Given, Name, Result, Value } from "./calls";
import { call } from "./python";

const ANSWERS_KEPT = 40;
const asked = new Map<string, Promise<Result<Name>>>();

const keyOf = (name: Name, given: object) =>
  JSON.stringify([site.version, lang.value, name, given]);

async function prebuilt({ rules, players }: Given<"sheet">): Promise<Result<"sheet">> {
  const stem = site.offers.find((offer) => offer.rules === rules)?.sheets[players + lang.peek()];
  const response = stem
    ? await fetch(new URL(`assets/sheet-${stem}.json`, home)).catch(() => null)
    : null;
  return response?.ok ? { value: await response.json() } : call("sheet", { rules, players });
}

/** For calls that always give the same answer to the same question. */
export function query<N extends Name>(name: N, given: Given<N>): Promise<Result<N>> {
  const key = keyOf(name, given);
  if (!asked.has(key)) {
    asked.set(key, name === "sheet" ? prebuilt(given as Given<"sheet">) : call(name, given));
    if (asked.size > ANSWERS_KEPT) asked.delete(asked.keys().next().value ?? "");
  }
  return asked.get(key) as Promise<Result<N>>;
}

type Got<N extends Name> = Result<N> & { key: string };

/** `value` answers this very question. `last` may answer an earlier one, while Python works. */
export function useAnswer<N extends Name>(
  name: N,
  given: Given<N> | null,
): Result<N> & { last?: Value<N> } {
  const key = given && keyOf(name, given);
  const [got, setGot] = useState(() => {
    const kept = recall<Got<N>>(name);
    return kept?.key.startsWith(`["${site.version}"`) ? kept : undefined;
  });
  useLayoutEffect(() => {
    if (!key || got?.key === key) return;
    let wanted = true;
    query(name, given).then((result) => {
      if (!wanted) return;
      setGot({ ...result, key });
      if (!result.problems) remember(name, { ...result, key });
    });
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...(got?.key === key && got), last: got?.value };
}
