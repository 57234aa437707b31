// An earlier round, opened again. The evening is left as it is until the correction is kept.
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Amended } from "../../engine/bridge";
import { call } from "../../engine/python";
import { Pending } from "../../parts/Problems";
import { accept, type Entering, evening } from "../../state/evening";
import { trouble } from "../../state/messages";
import { t } from "../../words";
import { Bar, Tool } from "./Bar";
import { FINISH, questionsOf } from "./questions";
import { Round } from "./Round";
import { useView } from "./view";

interface Props {
  number: number;
  close: () => void;
}

export function Correction({ number, close }: Props) {
  const { value, problems } = useAnswer("reopen", { record: evening.value.record, number });
  const [steps, setSteps] = useState<Entering[]>([]);
  return (
    <>
      <Bar
        title={t("statement.round", { n: number })}
        aside={t("app.correct.aside")}
        told={t("app.correct.how")}
      >
        <Tool
          icon="undo"
          words={t("app.undo")}
          disabled={steps.length === 0}
          act={() => setSteps(steps.slice(0, -1))}
        />
        <Tool icon="close" words={t("app.cancel")} act={close} />
      </Bar>
      <div class="entering">
        {value ? (
          <Reopened {...{ number, close, steps, setSteps }} reopened={value} />
        ) : (
          <Pending problems={problems} />
        )}
      </div>
    </>
  );
}

interface ReopenedProps extends Props {
  reopened: Amended;
  steps: Entering[];
  setSteps: (steps: Entering[]) => void;
}

function Reopened({ number, close, reopened, steps, setSteps }: ReopenedProps) {
  const [asked, setAsked] = useState<string | undefined>(FINISH.id);
  const tally = steps.at(-1)?.tally ?? reopened.tally ?? {};
  const { value, view, problems } = useView(reopened.record, tally);
  if (!view) return <Pending problems={problems} />;

  const keep = async () => {
    const from = evening.newest();
    const { record, tally: inHand } = from;
    const reply = await call("correct", { record, tally: inHand, number, anew: tally });
    trouble.value = accept(from, reply, ["app.did.correct", { n: number }]);
    if (trouble.value.length === 0) close();
  };
  // All has been answered once, so only a count that is now missing is asked for.
  const passed = questionsOf(view, tally).flatMap(({ id, part }) => (part === "cards" ? [] : id));
  return (
    <Round
      view={view}
      state={{ tally, asked, passed }}
      problems={value?.problems ?? []}
      enter={(answered) => {
        setSteps([...steps, answered]);
        setAsked(answered.asked);
      }}
      ask={setAsked}
      finish={{ words: t("app.correct.keep"), act: keep }}
    />
  );
}
