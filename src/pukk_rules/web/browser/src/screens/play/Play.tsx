import { useEffect } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Match, Scene } from "../../engine/games";
import { Button, Fold, OpenFile, Segments } from "../../parts/controls";
import { Pending } from "../../parts/Problems";
import { saveMatch } from "../../state/files";
import { match, pace, proceed, quit } from "../../state/match";
import { confirm } from "../../state/messages";
import { current } from "../../state/rules";
import { t } from "../../words";
import { Kotra } from "./Kotra";
import { NewMatch } from "./NewMatch";
import { Pukk } from "./Pukk";

const PAUSES = { slow: 2200, steady: 1200, quick: 450 };

export function Play() {
  return match.value ? <Playing state={match.value} /> : <NewMatch />;
}

function useBots(state: Match, scene: Scene | undefined) {
  const waiting = scene?.waits === "bot";
  useEffect(() => {
    if (!waiting) return;
    let live = true;
    proceed(state, null, PAUSES[pace.value], () => live);
    return () => {
      live = false;
    };
  }, [waiting, state]);
}

function Playing({ state }: { state: Match }) {
  const {
    value,
    last: scene,
    problems,
  } = useAnswer("match", { state, rules: current.value.rules });
  useBots(state, value);
  const newGame = (
    <Button onClick={() => confirm(t("app.play.new.sure"), t("app.play.new"), quit)}>
      {t("app.play.new")}
    </Button>
  );
  const shown = value && state; // no move is taken on a table that is out of date
  return (
    <>
      {scene?.other_rules && (
        <div class="banner">
          <p>{t("app.play.other-rules", { name: scene.other_rules })}</p>
          {newGame}
        </div>
      )}
      {!scene && (
        <section class="paper">
          <Pending problems={problems} />
        </section>
      )}
      {scene?.game === "pukk" && <Pukk scene={scene} state={shown} />}
      {scene?.game === "kotra" && <Kotra scene={scene} state={shown} />}
      <div class="column aside">
        {scene && <Told scene={scene} />}
        <div class="buttons">
          {newGame}
          <Button icon="save" onClick={saveMatch}>
            {t("app.save.match")}
          </Button>
          <OpenFile />
        </div>
      </div>
    </>
  );
}

function Told({ scene }: { scene: Scene }) {
  const { rules, story } = scene.game === "pukk" ? scene.table : scene;
  return (
    <>
      {rules.length > 0 && (
        <section class="paper wide-only">
          <h2>{t("app.play.rules")}</h2>
          {rules.map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </section>
      )}
      <div class="paper folds">
        <Fold title={t("app.story")}>
          {story.map(({ at, text }) => (
            <p key={at}>{text}</p>
          ))}
        </Fold>
        <Fold title={t("app.play.options")}>
          <Segments
            legend={t("app.pace")}
            options={(["slow", "steady", "quick"] as const).map((each) => [
              each,
              t(`app.pace.${each}`),
            ])}
            value={pace.value}
            pick={pace.set}
          />
        </Fold>
      </div>
    </>
  );
}
