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

export function Dialog({ title, close, whole, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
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
