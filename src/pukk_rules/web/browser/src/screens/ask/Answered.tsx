import { useState } from "preact/hooks";
import type { Answer, Ruling, Verdict } from "../../engine/rules";
import { Button, Fold } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Cited, Rule, Rulings, Steps } from "../../parts/Rulings";
import { current } from "../../state/rules";
import { capitalised, t } from "../../words";

function Loud({ ruling }: { ruling: Ruling }) {
  return (
    <>
      <p class="loud">{ruling.text}</p>
      <p class="faint">
        <span class={`mark ${ruling.basis}`}>{ruling.mark}</span> <Cited text={ruling.grounds} />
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

/** The family's own words come first, and the largest type is for what settles the question. */
function Gist({ answer }: { answer: Answer }) {
  const [best] = answer.rulings;
  if (answer.verdict) return <Judged verdict={answer.verdict} />;
  return (
    <>
      {answer.own.map((ruling) => (
        <Loud key={ruling.text} ruling={ruling} />
      ))}
      {answer.own.length > 0 && best && <p>{t("ask.without-house-rule")}</p>}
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
    </>
  );
}

export function Answered({ answer, follow }: { answer: Answer; follow: (key: string) => void }) {
  const [heldUp, setHeldUp] = useState(false);
  const settled = answer.verdict || answer.term || answer.rulings.length + answer.own.length > 0;
  return (
    <>
      <p class="faint">{answer.understood}</p>
      <Gist answer={answer} />
      {answer.steps.length > 0 && <Steps steps={answer.steps} />}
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
      {settled && (
        <Button icon="large" onClick={() => setHeldUp(true)}>
          {t("app.ask.hold-up")}
        </Button>
      )}
      {heldUp && (
        <Dialog title={current.value.title} close={() => setHeldUp(false)} whole>
          <Gist answer={answer} />
        </Dialog>
      )}
    </>
  );
}
