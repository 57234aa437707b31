// What stays in view above an evening: where it stands, what was last done, and the way back.
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../parts/Icon";
import { evening, redo, undo } from "../../state/evening";
import { shortened, t } from "../../words";

interface ToolProps {
  icon: IconName;
  words: string;
  disabled?: boolean;
  act: () => void;
}

export function Tool({ icon, words, disabled, act }: ToolProps) {
  return (
    <button type="button" class="tool" disabled={disabled} onClick={act}>
      <Icon name={icon} />
      {words}
    </button>
  );
}

interface Props {
  title: string;
  aside: string;
  told: string;
  children: ComponentChildren;
}

export function Bar({ title, aside, told, children }: Props) {
  return (
    <div class="bar">
      <div>
        <h2>{title}</h2>
        <p>{aside}</p>
      </div>
      {children}
      <p role="status">{told}</p>
    </div>
  );
}

export function UndoAndRedo() {
  const { earlier, later } = evening.value;
  return (
    <>
      <Tool icon="undo" words={t("app.undo")} disabled={earlier.length === 0} act={undo} />
      <Tool icon="redo" words={t("app.redo")} disabled={!later?.length} act={redo} />
    </>
  );
}

/** What was last done, or undone. */
export function lastDeed(names: string[]) {
  const { earlier, later, undid } = evening.value;
  const step = (undid ? later : earlier)?.at(-1);
  if (!step?.deed) return undid ? t("app.undone.unknown") : "";
  const [key, { name = "", pile, ...rest } = {}] = step.deed;
  const short = shortened([...new Set([...names, String(name)])]);
  const what = t(key, { ...rest, name: short(String(name)), field: t(`label.${pile}`) });
  return undid ? t("app.undone", { what }) : what;
}
