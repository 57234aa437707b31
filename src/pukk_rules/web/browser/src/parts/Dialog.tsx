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
    element?.setAttribute("closedby", "any");
    element?.showModal();
    return () => element?.close(); // which gives the focus back
  }, []);
  return (
    <dialog
      ref={dialog}
      class={whole ? "paper whole" : "paper"}
      aria-labelledby={id}
      onCancel={close}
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
