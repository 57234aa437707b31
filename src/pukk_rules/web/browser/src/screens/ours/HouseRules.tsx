import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Form, HouseRule, Problem } from "../../engine/bridge";
import { Button, Fold, Segments } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Problems } from "../../parts/Problems";
import { redraft } from "../../state/rules";
import { t } from "../../words";

const TIES = ["about", "replaces", "neither"] as const;
type Tie = (typeof TIES)[number];

interface Shared {
  steps: Form["steps"];
  guesses: Record<string, string>;
  /** The form's question on that rule, if it has one. */
  question: (key: string) => ComponentChildren;
}

interface Props extends Shared {
  id: string;
  rules: HouseRule[];
  problems: Problem[];
}

export function HouseRules({ id, rules, problems, ...shared }: Props) {
  const [removed, setRemoved] = useState<{ at: number; rule: HouseRule }>();
  const [added, setAdded] = useState<number>();
  const set = (house_rules: HouseRule[]) => redraft(id, () => ({ house_rules }));
  const rows = rules.map((rule, at) => (
    <Written
      key={String(at)}
      name={t("app.house.rule", { number: at + 1 })}
      rule={rule}
      isNew={at === added}
      set={(changed) => set(rules.with(at, changed))}
      remove={() => {
        setRemoved(rule.text.trim() ? { at, rule } : undefined);
        set(rules.toSpliced(at, 1));
      }}
      {...shared}
    />
  ));
  const add = () => {
    setAdded(rules.length);
    set([...rules, { text: "", replaces: [] }]);
  };
  const bringBack = removed && (
    <Button
      key="removed"
      icon="undo"
      onClick={() => {
        set(rules.toSpliced(removed.at, 0, removed.rule));
        setRemoved(undefined);
      }}
    >
      {t("app.house.bring-back", { text: removed.rule.text })}
    </Button>
  );
  return (
    <section class="paper">
      <h2>{t("label.house_rules")}</h2>
      <p class="faint">{t("app.house.intro")}</p>
      {bringBack ? rows.toSpliced(removed.at, 0, bringBack) : rows}
      <Problems problems={problems} />
      <Button icon="plus" onClick={add}>
        {t("app.house.add")}
      </Button>
    </section>
  );
}

interface WrittenProps extends Shared {
  name: string;
  rule: HouseRule;
  isNew: boolean;
  set: (rule: HouseRule) => void;
  remove: () => void;
}

function Written({ name, rule, isNew, set, remove, steps, guesses, question }: WrittenProps) {
  // A topic that has been answered with "neither" stays in view, so that nothing moves.
  const [answered, setAnswered] = useState<{ text: string; keys: string[] }>();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void (isNew && field.current?.focus()), [isNew]);
  const { text, about, replaces } = rule;
  const shown = answered?.text === text ? answered.keys : [guesses[text] ?? []].flat();
  const keys = [...new Set([...shown, ...(about ?? []), ...replaces])];
  const topic = (key: string) =>
    steps.flatMap(({ topics }) => topics).find((each) => each.key === key)?.topic ?? "";
  const tieOf = (key: string): Tie | undefined => {
    if (replaces.includes(key)) return "replaces";
    return about ? (about.includes(key) ? "about" : "neither") : undefined;
  };
  const tie = (key: string, how: Tie) => {
    const put = (list: string[], here: boolean) => [
      ...list.filter((each) => each !== key),
      ...(here ? [key] : []),
    ];
    setAnswered({ text, keys: [...new Set([...keys, key])] });
    set({
      text,
      about: put(about ?? [], how === "about"),
      replaces: put(replaces, how === "replaces"),
    });
  };
  return (
    <div class="switch">
      <label class="field">
        {name}
        <textarea
          ref={field}
          rows={2}
          placeholder={t("app.house.example")}
          value={text}
          onInput={({ currentTarget }) => set({ ...rule, text: currentTarget.value })}
        />
      </label>
      <div class="row">
        <select
          aria-label={t("app.house.choose")}
          value=""
          onChange={({ currentTarget }) => tie(currentTarget.value, "about")}
        >
          <option value="">{t("app.house.choose")}</option>
          {steps.map(({ heading, topics }) => (
            <optgroup key={heading} label={heading}>
              {topics.map((each) => (
                <option key={each.key} value={each.key} disabled={keys.includes(each.key)}>
                  {each.topic}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <button
          type="button"
          class="round"
          aria-label={t("app.remove", { what: name })}
          onClick={remove}
        >
          <Icon name="close" />
        </button>
      </div>
      {keys.map((key) => (
        <div class="tie" key={key}>
          <Segments
            legend={t("app.house.tie", { topic: topic(key) })}
            options={TIES.map((each) => [each, t(`app.house.tie.${each}`)])}
            value={tieOf(key)}
            pick={(how) => tie(key, how)}
          />
          {question(key) && <Fold title={t("app.house.switch")}>{question(key)}</Fold>}
        </div>
      ))}
    </div>
  );
}
