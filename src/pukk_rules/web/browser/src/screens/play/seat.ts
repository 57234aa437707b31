// What the screens need of a game, whether it runs on this phone or on a table server.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { HalfTurn, Hint } from "../../engine/bridge";
import type { Reply } from "../../engine/calls";
import { pace } from "../../state/match";

export interface Seat {
  /** Whether several people share the screen, so that a hand must be covered. */
  shared: boolean;
  move: (move: string) => Promise<unknown>;
  hint: () => Promise<Reply<Hint | null>>;
  halfTurn: (steps: number[]) => Promise<Reply<HalfTurn>>;
  /** These three are missing for whoever may not do them just now. */
  next?: () => Promise<unknown>;
  end?: () => unknown;
  leave?: () => unknown;
  /** At a table server: who is away, and what stands under the hand or the result. */
  away?: string[];
  notice?: ComponentChildren;
}

const PAUSES = { slow: 2200, steady: 1200, quick: 450 };

/**
 * The frame to show, and whether it is the newest. Frames that arrive wait their turn, so the
 * story is told at one pace, however fast the game itself goes.
 */
export function useTelling<Frame extends { at: number }>(frames: Frame[]) {
  const queue = useRef<Frame[]>([]);
  const shownAt = useRef(0);
  const [, redraw] = useState(0);
  const arriving = frames[0]?.at ?? 0;
  const shown = queue.current[0]?.at ?? 0;
  const fresh = frames.filter(({ at }) => at >= shown);
  queue.current = fresh[0]
    ? [...queue.current.filter(({ at }) => at < arriving), ...fresh]
    : frames;

  const [frame, following] = queue.current as [Frame, ...Frame[]];
  useEffect(() => {
    shownAt.current = performance.now();
  }, [frame.at]);
  useEffect(() => {
    if (!following) return;
    const timer = setTimeout(
      () => {
        queue.current.shift();
        redraw(following.at);
      },
      shownAt.current + PAUSES[pace.value] - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [frame.at, following?.at]);
  return { frame, told: !following };
}

// A move is never shown as made any sooner, which hides whether a private offer followed it.
const BEAT = 400;

/** A way to make one move at a time, and the move that is being made. */
export function useMoving(seat: Seat) {
  const [making, setMaking] = useState<string>();
  const make = async (move: string) => {
    if (making) return;
    setMaking(move);
    await Promise.all([seat.move(move), new Promise((done) => setTimeout(done, BEAT))]);
    setMaking(undefined);
  };
  return { making, make };
}

/** The value as it was before `held` became true, for as long as it stays so. */
export function useHeld<T>(value: T, held: boolean): T {
  const kept = useRef(value);
  if (!held) kept.current = value;
  return kept.current;
}

/** The reply to the newest question, which `key` names. With no key nothing is asked. */
export function useReply<T>(key: string | null, ask: () => Promise<Reply<T>>) {
  const [got, setGot] = useState<Reply<T> & { key: string }>();
  useEffect(() => {
    let wanted = true;
    if (key) ask().then((reply) => wanted && setGot({ ...reply, key }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...(got?.key === key && got), last: got?.value };
}
