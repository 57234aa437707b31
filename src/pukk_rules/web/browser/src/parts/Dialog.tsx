import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { Icon } from "./Icon";

interface Props {
  title: string;
  close: () => void;
  whole?: boolean;
  children: ComponentChildren;
}

// Opening a dialog adds a step to the history, so that Back closes it and leaves the tab alone.
const OPENED = "dialog";
let marked = "";
addEventListener("popstate", () => {
  const open = document.querySelectorAll<HTMLDialogElement>("dialog[open]");
  for (const dialog of open) {
    dialog.close();
    dialog.dispatchEvent(new Event("cancel"));
  }
  const isSpent = open.length === 0 && history.state !== OPENED && marked === location.href;
  marked = history.state === OPENED ? location.href : "";
  if (isSpent) history.back(); // its dialog was closed some other way
});

export function Dialog({ title, close, whole, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (history.state !== OPENED) history.pushState(OPENED, "");
    marked = location.href;
    return () => element?.close(); // which gives the focus back
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={dialog}
      class={whole ? "paper whole" : "paper"}
      aria-labelledby={id}
      onCancel={close}
      onClick={({ target, currentTarget, clientX, clientY }) => {
        const { top, left, right } = currentTarget.getBoundingClientRect();
        const outside = clientY < top || clientX < left || clientX > right;
        if (target === currentTarget && outside) close();
      }}
    >
      <div class="heading">
        <h2 id={id}>{title}</h2>
        <button type="button" class="round" aria-label={t("app.close")} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
