import { useRef } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Tally } from "../../engine/bridge";
import { current } from "../../state/rules";

/** `value` has the last tap in it. `view` may be a tap behind, but is never of another evening. */
export function useView(record: string, tally: Tally | null) {
  const given = { record, tally, rules: current.value.rules };
  const { value, last, problems } = useAnswer("evening", given);
  const isOurs = useRef(false);
  isOurs.current ||= Boolean(value);
  return { value, view: isOurs.current ? last : undefined, problems };
}
