import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { openFile } from "../state/files";
import { t } from "../words";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  onClick: () => unknown;
  main?: boolean;
  icon?: IconName;
  disabled?: boolean;
  children: ComponentChildren;
}

/** If `onClick` gives a promise, the button shows that it is at work, and takes no second tap. */
export function Button({ onClick, main, icon, disabled, children }: ButtonProps) {
  const [busy, setBusy] = useState(false);
  const click = () => {
    const work = busy || onClick();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.finally(() => setBusy(false));
  };
  return (
    <button
      type="button"
      class={main ? "button main" : "button"}
      disabled={disabled}
      aria-busy={busy}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function OpenFile({ chosen }: { chosen?: () => void }) {
  return (
    <label class="button">
      <Icon name="open" />
      {t("app.file.choose")}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) openFile(file).then(() => Object.assign(input, { value: "" }));
          chosen?.();
        }}
      />
    </label>
  );
}

interface GroupProps<T> {
  legend: ComponentChildren;
  quiet?: boolean;
  options: [T, ComponentChildren][];
  /** With a list, several may be chosen. */
  value: T | T[] | undefined;
  pick: (value: T) => void;
}

function Group<T>({ look, legend, quiet, options, value, pick }: GroupProps<T> & { look: string }) {
  const name = useId();
  const several = Array.isArray(value);
  return (
    <fieldset class={look}>
      <legend class={quiet ? "unseen" : undefined}>{legend}</legend>
      <div>
        {options.map(([option, words]) => (
          <label key={String(option)}>
            <input
              type={several ? "checkbox" : "radio"}
              name={name}
              checked={several ? value.includes(option) : value === option}
              onChange={() => pick(option)}
            />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Short choices side by side. */
export const Segments = <T,>(props: GroupProps<T>) => <Group look="segments" {...props} />;

/** Longer choices, one under another. */
export const Options = <T,>(props: GroupProps<T>) => <Group look="options" {...props} />;

export const toggled = <T,>(list: T[], item: T) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export function Check(props: { on: boolean; set: (on: boolean) => void; children: string }) {
  return (
    <label class="check">
      <input type="checkbox" checked={props.on} onChange={() => props.set(!props.on)} />
      {props.children}
    </label>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least: number;
  set: (value: number) => void;
}

export function Stepper({ label, value, least, set }: StepperProps) {
  return (
    <span class="stepper">
      <button
        type="button"
        class="round"
        aria-label={t("app.fewer", { label })}
        disabled={value <= least}
        onClick={() => set(value - 1)}
      >
        <Icon name="minus" />
      </button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={least}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value } }) => /^\d+$/.test(value) && set(Number(value))}
      />
      <button
        type="button"
        class="round"
        aria-label={t("app.more", { label })}
        onClick={() => set(value + 1)}
      >
        <Icon name="plus" />
      </button>
    </span>
  );
}

interface TextProps {
  label: string;
  value: string;
  set: (value: string) => void;
}

export function TextField({ label, value, set }: TextProps) {
  return (
    <label class="field">
      {label}
      <input type="text" value={value} onInput={({ currentTarget }) => set(currentTarget.value)} />
    </label>
  );
}

export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
