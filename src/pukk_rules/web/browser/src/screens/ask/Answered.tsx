import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Ruling, Verdict } from "../../engine/bridge";
import { Button, Fold } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Link, Rule, Rulings, Steps } from "../../parts/Rulings";
import { current } from "../../state/rules";
import { capitalised, t } from "../../words";

function Loud({ ruling }: { ruling: Ruling }) {
  return (
    <>
      <p class="loud">{ruling.text}</p>
      <p class="faint">
        <span class={`mark ${ruling.basis}`}>{ruling.mark}</span> {ruling.grounds}{" "}
        <Link url={ruling.url} />
      </p>
    </>
  );
}

export function Judged({ verdict }: { verdict: Verdict }) {
  return (
    <>
      <p class="loud">{verdict.summary}</p>
      {verdict.reasons.length > 0 && <p>{verdict.reasons.join(" ")}</p>}
      <Rulings rulings={verdict.rulings} />
      {verdict.elsewhere.length > 0 && (
        <Fold title={t("app.ask.differ")}>
          {verdict.elsewhere.map(({ title, text }) => (
            <p key={title + text}>
              <b>{title}:</b> {text}
            </p>
          ))}
        </Fold>
      )}
    </>
  );
}

function Elsewhere({ others, title }: { others: Answer["elsewhere"]; title: string }) {
  return others.length === 0 ? null : (
    <Fold title={title}>
      {others.map(({ title, ruling }) => (
        <p key={title + ruling.text}>
          <b>{title}:</b> <Rule ruling={ruling} />
        </p>
      ))}
    </Fold>
  );
}

/** No ruling is shown without the question as it was understood, or before the family's words. */
function Gist({ answer }: { answer: Answer }) {
  const [best] = answer.rulings;
  const first = (
    <>
      <p class="understood">{answer.understood}</p>
      {answer.own.map((ruling) => (
        <Loud key={ruling.text} ruling={ruling} />
      ))}
    </>
  );
  if (answer.verdict)
    return (
      <>
        {first}
        <Judged verdict={answer.verdict} />
      </>
    );
  return (
    <>
      {first}
      {answer.own.length > 0 && (best || answer.steps[0]) && <p>{t("ask.without-house-rule")}</p>}
      {answer.term && (
        <p class="loud">
          {capitalised(answer.term.word)}: {answer.term.meaning}
        </p>
      )}
      {answer.term ? (
        <Rulings rulings={answer.rulings.slice(0, 1)} />
      ) : (
        best && <Loud ruling={best} />
      )}
      <Rulings rulings={answer.rulings.slice(1)} />
      {answer.steps.length > 0 && <Steps steps={answer.steps} />}
    </>
  );
}

const isSettled = ({ verdict, term, rulings, own }: Answer) =>
  verdict || term || rulings.length + own.length > 0;

interface Props {
  answers: Answer[];
  follow: (key: string) => void;
}

export function Answered({ answers, follow }: Props) {
  const [heldUp, setHeldUp] = useState(false);
  const settled = answers.filter(isSettled);
  return (
    <>
      {answers.map((answer) => (
        <Fragment key={answer.understood}>
          <Gist answer={answer} />
          {answer.note && <p>{answer.note}</p>}
          {answer.choices.map(({ key, topic }) => (
            <Button key={key} onClick={() => follow(key)}>
              {topic}
            </Button>
          ))}
          <Elsewhere
            title={t("app.ask.differ")}
            others={answer.elsewhere.filter((each) => !each.agrees)}
          />
          <Elsewhere
            title={t("app.ask.agree-too")}
            others={answer.elsewhere.filter((each) => each.agrees)}
          />
        </Fragment>
      ))}
      {settled.length > 0 && (
        <Button icon="large" onClick={() => setHeldUp(true)}>
          {t("app.ask.hold-up")}
        </Button>
      )}
      {heldUp && (
        <Dialog title={current.value.title} close={() => setHeldUp(false)} whole>
          {settled.map((answer) => (
            <Gist key={answer.understood} answer={answer} />
          ))}
        </Dialog>
      )}
    </>
  );
}
