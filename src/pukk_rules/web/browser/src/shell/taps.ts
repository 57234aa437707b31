// A hurried second tap must not land on a control that the first one brought there.
const HURRY = 700; // milliseconds
const NEAR = 40; // pixels
const CONTROLS = "button, a, summary, label, select";

/** What a control does. A number on it may change, and so may all the words of one that counts. */
const meaning = (control: Element) =>
  control.getAttribute("data-counts") ??
  (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(/\d/g, "");

/** Each control that could be tapped just now. Behind a dialog none can. */
function controlsInReach() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return new Map(
    [...top.querySelectorAll(`:is(${CONTROLS}):not(:disabled)`)].map((control) => [
      control,
      { box: control.getBoundingClientRect(), means: meaning(control) },
    ]),
  );
}

export function guardTaps() {
  let last = { time: -HURRY, x: 0, y: 0, controls: controlsInReach() };

  function stayed(target: Element, x: number, y: number) {
    const control = target.closest(CONTROLS);
    const before = control && last.controls.get(control);
    if (!before || before.means !== meaning(control)) return false;
    const { left, right, top, bottom } = before.box;
    return left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1;
  }

  function check(event: MouseEvent) {
    if (event.detail === 0) return; // from the keyboard, or from a script
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const hurried = time - last.time < HURRY && Math.hypot(x - last.x, y - last.y) < NEAR;
    if (hurried && !stayed(event.target as Element, x, y)) {
      event.preventDefault();
      event.stopPropagation();
      last.time = time; // a third tap is no more meant than the second
    } else {
      last = { time, x, y, controls: controlsInReach() };
    }
  }
  addEventListener("click", check, { capture: true });
}
