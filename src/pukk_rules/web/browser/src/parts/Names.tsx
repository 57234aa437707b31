import type { ComponentChildren } from "preact";
import { t } from "../words";
import { Button } from "./controls";
import { Icon } from "./Icon";

interface Props {
  names: string[];
  most?: number;
  /** `removed` is the place of a name that has just been taken out. */
  set: (names: string[], removed?: number) => void;
  beside?: (at: number) => ComponentChildren;
}

export const filledIn = (names: string[]) => names.filter((name) => name.trim());

export function Names({ names, most = Infinity, set, beside }: Props) {
  return (
    <>
      <ol class="names">
        {names.map((name, at) => (
          <li key={String(at)}>
            <input
              type="text"
              aria-label={t("app.player", { number: at + 1 })}
              placeholder={t("app.player", { number: at + 1 })}
              autocapitalize="words"
              autocomplete="off"
              value={name}
              onInput={({ currentTarget }) => set(names.with(at, currentTarget.value))}
            />
            {beside?.(at)}
            <button
              type="button"
              class="round"
              aria-label={t("app.remove", { what: name || t("app.player", { number: at + 1 }) })}
              disabled={names.length < 2}
              onClick={() => set(names.toSpliced(at, 1), at)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      {names.length < most && (
        <Button icon="plus" onClick={() => set([...names, ""])}>
          {t("app.add-player")}
        </Button>
      )}
    </>
  );
}
