import type { ComponentChildren } from "preact";
import { useAnswer } from "../../engine/answers";
import type { Question } from "../../engine/bridge";
import { Fold, TextField } from "../../parts/controls";
import { Pending, Problems } from "../../parts/Problems";
import { draftOf, type Rulebook, redraft } from "../../state/rules";
import { t } from "../../words";
import { HouseRules } from "./HouseRules";
import { answersTo, Switch } from "./Switch";

export function Editor({ family, children }: { family: Rulebook; children: ComponentChildren }) {
  const draft = draftOf(family);
  const { last: form, problems: unread } = useAnswer("questions", {
    base: draft.base,
    rules: family.rules,
  });
  const { problems = [], guesses = {} } = useAnswer("check", { draft }).last ?? {};
  const about = (key: string) => problems.filter((problem) => problem.key === key);
  // A question that other answers leave without effect is not asked, unless it has been answered.
  const asked = (form?.questions ?? []).filter(
    ({ key }) => !form?.idle.includes(key) || answersTo(key, draft).length > 0,
  );
  const rare = asked.filter(({ common }) => !common);
  const draw = (question: Question) => (
    <Switch
      key={question.key}
      id={family.id}
      question={question}
      answers={answersTo(question.key, draft)}
      problems={about(question.key)}
    />
  );
  const errors = problems.filter(({ severity }) => severity === "error");
  return (
    <div class="column">
      <section class="paper">
        <p class="faint">{t("app.form.intro")}</p>
        <TextField
          label={t("app.form.name")}
          value={draft.name}
          set={(name) => redraft(family.id, () => ({ name }))}
        />
        <Problems problems={about("name")} />
        {form ? asked.filter(({ common }) => common).map(draw) : <Pending problems={unread} />}
      </section>
      {form && (
        <>
          <HouseRules
            id={family.id}
            rules={draft.house_rules ?? form.house_rules}
            steps={form.steps}
            guesses={guesses}
            question={(key) => asked.filter((each) => each.key === key).map(draw)[0]}
            problems={about("house_rules")}
          />
          {children}
          <section class="paper folds">
            <h2>{t("app.form.more")}</h2>
            {[...new Set(rare.map(({ heading }) => heading))].map((heading) => (
              <Fold key={heading} title={heading}>
                {rare.filter((question) => question.heading === heading).map(draw)}
              </Fold>
            ))}
          </section>
        </>
      )}
      {errors[0] && (
        <p class="clash" role="status">
          <b>{t("app.form.clash")}</b> {errors[0].cause} {errors[0].mend}
        </p>
      )}
    </div>
  );
}
