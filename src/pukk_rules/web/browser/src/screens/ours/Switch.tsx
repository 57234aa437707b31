// One question of the form, drawn by its kind.
import type { Choice, Draft, Problem, Question } from "../../engine/bridge";
import { Button, Check, Options, Segments, Stepper, toggled } from "../../parts/controls";
import { Problems } from "../../parts/Problems";
import { atTable, redraft } from "../../state/rules";
import { t } from "../../words";

type Setting = Question["value"];
type Simple = Choice["value"];

interface InputProps {
  question: Question;
  value: Setting;
  set: (value: Setting) => void;
}

function Packets({ value, set }: { value: number[]; set: (value: number[]) => void }) {
  return (
    <>
      {value.map((count, at) => (
        <div class="row" key={String(at)}>
          {t("app.form.pass", { number: at + 1 })}
          <Stepper
            label={t("app.form.pass", { number: at + 1 })}
            least={value.length > 1 ? 0 : 1}
            value={count}
            set={(next) => set(value.with(at, next).filter(Boolean))}
          />
        </div>
      ))}
      <Button icon="plus" onClick={() => set([...value, 1])}>
        {t("app.form.add-pass")}
      </Button>
    </>
  );
}

function Amounts({ question, value, set }: InputProps) {
  const amounts = value as Record<string, number>;
  const put = (key: string, count: number) =>
    set(Object.fromEntries(Object.entries({ ...amounts, [key]: count }).filter(([, n]) => n)));
  return (
    <>
      <p class="faint">{t("app.form.amounts")}</p>
      {question.choices.map(({ value: key, text }) => (
        <div class="row" key={text}>
          {text}
          <Stepper
            label={text}
            least={0}
            value={amounts[String(key)] ?? 0}
            set={(count) => put(String(key), count)}
          />
        </div>
      ))}
    </>
  );
}

function Amount({ question, value, set }: InputProps) {
  const [word] = question.choices;
  const least = question.least ?? 0;
  return (
    <>
      {word && (
        <Check on={value === word.value} set={(on) => set(on ? word.value : Math.max(least, 3))}>
          {word.text}
        </Check>
      )}
      {typeof value === "number" && (
        <Stepper label={question.question} least={least} value={value} set={set} />
      )}
    </>
  );
}

function Input(props: InputProps) {
  const { question, value, set } = props;
  const { kind, least, most } = question;
  const options = question.choices.map(({ value, text }): [Simple, string] => [value, text]);
  const list = value as Simple[];
  const legend = question.question;
  switch (kind) {
    case "yes_no":
    case "choice":
      return <Options legend={legend} options={options} value={value as Simple} pick={set} />;
    case "list":
      return (
        <Segments
          legend={legend}
          options={options}
          value={list}
          pick={(item) => set(toggled(list, item))}
        />
      );
    case "sizes": {
      const sizes = Array.from({ length: (most ?? 0) + 1 }, (_, size): [Simple, string] => [
        size,
        `${size}`,
      ]);
      return (
        <Segments
          legend={legend}
          options={sizes.slice(least ?? 0)}
          value={list}
          pick={(size) => set(toggled(list, size))}
        />
      );
    }
    default:
      return (
        <fieldset class="stack">
          <legend>{legend}</legend>
          {kind === "number" && <Amount {...props} />}
          {kind === "amounts" && <Amounts {...props} />}
          {kind === "numbers" && <Packets value={value as number[]} set={set} />}
        </fieldset>
      );
  }
}

interface Props {
  id: string;
  question: Question;
  change: Draft["changes"][string] | undefined;
  problems: Problem[];
}

export function Switch({ id, question, change, problems }: Props) {
  const { key } = question;
  const size = change?.only ?? atTable.value.players;
  const put = (answer?: Draft["changes"][string]) =>
    redraft(id, ({ changes: { [key]: _, ...others } }) => ({
      changes: answer ? { ...others, [key]: answer } : others,
    }));
  const set = (value: Setting) => {
    const asBefore = JSON.stringify(value) === JSON.stringify(question.value) && !question.varies;
    put(asBefore ? undefined : { value, only: change?.only ?? null });
  };
  return (
    <div class={change ? "switch changed" : "switch"}>
      <Input question={question} value={change ? change.value : question.value} set={set} />
      {question.varies && !change && <p class="faint">{t("app.form.varies")}</p>}
      <Problems problems={problems} />
      {change && (
        <div class="row">
          {question.kind !== "sizes" && size > 2 && (
            <Check
              on={change.only !== null}
              set={(on) => put({ ...change, only: on ? size : null })}
            >
              {t("app.form.only", { size })}
            </Check>
          )}
          <Button icon="undo" onClick={() => put()}>
            {t("app.form.reset")}
          </Button>
        </div>
      )}
    </div>
  );
}
