// One question of the form, drawn by its kind.
import { useState } from "preact/hooks";
import type { Change, Choice, Draft, Problem, Question } from "../../engine/bridge";
import { Button, Check, Options, Segments, Stepper, toggled } from "../../parts/controls";
import { Problems } from "../../parts/Problems";
import { atTable, current, nearest, redraft } from "../../state/rules";
import { t } from "../../words";

type Setting = Change["value"];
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
  answers: Change[];
  problems: Problem[];
}

const keyOf = (name: string) => name.split(" ")[0];
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The family's answer for every table size, if it has one, and those for one size only. */
export const answersTo = (key: string, { changes }: Draft) =>
  Object.entries(changes).flatMap(([name, change]) => (keyOf(name) === key ? [change] : []));

export function Switch({ id, question, answers, problems }: Props) {
  const { key, values } = question;
  const { sizes } = current.value;
  const [picked, pick] = useState(0);
  const size = sizes.includes(picked) ? picked : atTable.value.players;
  const inBase = values[nearest(Object.keys(values).map(Number), size)] as Setting;
  const [general, own] = [null, size].map((only) => answers.find((each) => each.only === only));
  const baseVaries = Object.values(values).some((value) => !same(value, inBase));
  const value = (own ?? general)?.value ?? inBase;

  const put = (all: Change[]) =>
    redraft(id, ({ changes }) => ({
      changes: Object.fromEntries([
        ...Object.entries(changes).filter(([name]) => keyOf(name) !== key),
        ...all.map((each) => [each.only ? `${key} ${each.only}` : key, each]),
      ]),
    }));
  const without = (...gone: unknown[]) => answers.filter((each) => !gone.includes(each));
  /** Where the answer depends on the size, it is changed for this size alone. */
  const set = (value: Setting) => {
    const only = own || (baseVaries && !general) ? size : null;
    const otherwise = (only ? general?.value : undefined) ?? inBase;
    put([...without(only ? own : general), ...(same(value, otherwise) ? [] : [{ value, only }])]);
  };
  const narrow = (on: boolean) =>
    put([...without(general, own), { value, only: on ? size : null }]);

  return (
    <div class={own || general ? "switch changed" : "switch"}>
      <Input question={question} value={value} set={set} />
      {(own || general) && (
        <div class="row">
          {question.kind !== "sizes" && sizes.length > 1 && (
            <Check on={Boolean(own)} set={narrow}>
              {t("app.form.only", { size })}
            </Check>
          )}
          <Button icon="undo" onClick={() => put(without(own ?? general))}>
            {t("app.form.reset")}
          </Button>
        </div>
      )}
      {sizes.length > 1 && (baseVaries || answers.some(({ only }) => only)) && (
        <Segments
          legend={t("app.form.varies")}
          options={sizes.map((each) => [each, String(each)])}
          value={size}
          pick={pick}
        />
      )}
      <Problems problems={problems} />
    </div>
  );
}
