import { useAnswer } from "../../engine/answers";
import { Pending } from "../../parts/Problems";
import { atTable, current } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";
import { Answered } from "./Answered";
import { Judge } from "./Judge";

const question = stored("question", { typed: "", asked: "" });

export function Ask() {
  const { typed, asked } = question.value;
  const { value, problems } = useAnswer(
    "answers",
    asked ? { ...atTable.value, question: asked } : null,
  );
  const kit = useAnswer("sheet", atTable.value).value?.kit;
  const examples = [1, 2, 3].map((number) => t(`app.ask.${current.value.game}.${number}`));
  return (
    <>
      <div class="column">
        <form
          class="paper"
          onSubmit={(event) => {
            event.preventDefault();
            question.set({ typed, asked: typed.trim() });
            // A phone's keyboard would hide the answer.
            if (matchMedia("(pointer: coarse)").matches)
              document.getElementById("question")?.blur();
          }}
        >
          <h2>
            <label for="question">{t("app.ask.title")}</label>
          </h2>
          <div class="asking">
            <input
              id="question"
              type="search"
              enterkeyhint="go"
              autocomplete="off"
              value={typed}
              onInput={({ currentTarget: { value } }) =>
                question.set({ typed: value, asked: value && asked })
              }
            />
            <button type="submit" class="button main">
              {t("app.ask.go")}
            </button>
          </div>
          {!asked && (
            <div class="examples">
              {examples.map((text) => (
                <button
                  type="button"
                  key={text}
                  onClick={() => question.set({ typed: text, asked: text })}
                >
                  {text}
                </button>
              ))}
            </div>
          )}
        </form>
        {asked && (
          <section class="paper" aria-live="polite">
            {value ? (
              <Answered answers={value} follow={(key) => question.set({ typed, asked: key })} />
            ) : (
              <Pending problems={problems} />
            )}
          </section>
        )}
      </div>
      {kit && <Judge kit={kit} />}
    </>
  );
}
