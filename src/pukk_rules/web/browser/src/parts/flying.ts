import type { Flow } from "../engine/bridge";

const FLIGHT = 420;

/** Show chips moving between the elements that have those accounts as `data-account`. */
export function fly(flows: Flow[]) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const { source, target } of flows) {
    const [from, to] = [source, target].map((account) =>
      document.querySelector(`[data-account="${CSS.escape(account)}"]`)?.getBoundingClientRect(),
    );
    if (!from || !to) continue; // the bank is not on the screen
    const chip = document.body.appendChild(document.createElement("i"));
    chip.className = "flying";
    const path = [from, to].map(({ x, y, width, height }) => ({
      translate: `${x + width / 2}px ${y + height / 2}px`,
    }));
    chip.animate(path, { duration: FLIGHT, easing: "ease-in-out" }).onfinish = () => chip.remove();
  }
}
