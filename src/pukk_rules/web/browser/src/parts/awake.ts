import { useEffect } from "preact/hooks";

/** Keep the screen on. The browser lets go whenever the page is hidden, so it is asked again. */
export function useAwake(on: boolean) {
  useEffect(() => {
    if (!on) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [on]);
}
