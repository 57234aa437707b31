import type { HouseRule, Problem } from "../../engine/bridge";
import { Button, toggled } from "../../parts/controls";
import { Problems } from "../../parts/Problems";
import { redraft } from "../../state/rules";
import { t } from "../../words";

interface Props {
  id: string;
  rules: HouseRule[];
  topics: Record<string, string>;
  problems: Problem[];
}

export function HouseRules({ id, rules, topics, problems }: Props) {
  const set = (house_rules: HouseRule[]) => redraft(id, () => ({ house_rules }));
  return (
    <section class="paper">
      <h2>{t("label.house_rules")}</h2>
      <p class="faint">{t("app.house.intro")}</p>
      {rules.map((rule, at) => {
        const name = t("app.house.rule", { number: at + 1 });
        const toggle = (key: string) =>
          set(rules.with(at, { ...rule, replaces: toggled(rule.replaces, key) }));
        return (
          <div class="switch" key={String(at)}>
            <label class="field">
              {name}
              <textarea
                rows={2}
                placeholder={t("app.house.example")}
                value={rule.text}
                onInput={({ currentTarget }) =>
                  set(rules.with(at, { ...rule, text: currentTarget.value }))
                }
              />
            </label>
            {rule.replaces.map((key) => (
              <Button key={key} icon="close" onClick={() => toggle(key)}>
                {t("app.house.replaces", { topic: topics[key] ?? "" })}
              </Button>
            ))}
            <select
              aria-label={t("app.house.choose")}
              value=""
              onChange={({ currentTarget }) => toggle(currentTarget.value)}
            >
              <option value="">{t("app.house.choose")}</option>
              {Object.entries(topics)
                .filter(([key]) => !rule.replaces.includes(key))
                .map(([key, topic]) => (
                  <option key={key} value={key}>
                    {topic}
                  </option>
                ))}
            </select>
            <Button onClick={() => set(rules.toSpliced(at, 1))}>
              {t("app.remove", { what: name })}
            </Button>
          </div>
        );
      })}
      <Problems problems={problems} />
      <Button icon="plus" onClick={() => set([...rules, { text: "", replaces: [] }])}>
        {t("app.house.add")}
      </Button>
    </section>
  );
}
