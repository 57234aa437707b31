import { useEffect, useRef } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Match, Scene } from "../../engine/games";
import { Button, Fold, OpenFile, Segments } from "../../parts/controls";
import { Pending } from "../../parts/Problems";
import { saveMatch } from "../../state/files";
import { match, pace, proceed } from "../../state/match";
import { confirm } from "../../state/messages";
import { t } from "../../words";
import { Kotra } from "./Kotra";
import { NewMatch } from "./NewMatch";
import { Pukk } from "./Pukk";

const PAUSES = { slow: 2200, steady: 1200, quick: 500 };
const MOST_BEATS = 3;

export function Play() {
  return match.value ? <Playing state={match.value} /> : <NewMatch />;
}

/** Let the bots move. The more there is to read of what has just happened, the longer they wait. */
function useBots(state: Match, scene: Scene | undefined) {
  const told = useRef(0);
  useEffect(() => {
    if (!scene) return;
    const lines = scene.game === "pukk" ? scene.table.story.length : 0;
    const beats = Math.min(Math.max((lines - told.current) / 2, 1), MOST_BEATS);
    told.current = lines;
    if (scene.waits !== "bot") return;
    let live = true;
    proceed(state, null, PAUSES[pace.value] * beats, () => live);
    return () => {
      live = false;
    };
  }, [scene, state]);
}

function Playing({ state }: { state: Match }) {
  const { value, last: scene, problems } = useAnswer("match", { state });
  useBots(state, value);
  const quit = () => match.set(null);
  const over = scene?.waits === "nobody";
  const shown = value && state; // no move is taken on a table that is out of date
  return (
    <>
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
          <Button
            main={over}
            onClick={over ? quit : () => confirm(t("app.play.new.sure"), t("app.play.new"), quit)}
          >
            {t("app.play.new")}
          </Button>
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
          {story.map(({ text }, at) => (
            <p key={String(at)}>{text}</p>
          ))}
        </Fold>
        <Fold title={t("app.play.options")}>
          <p class="faint">{scene.title}</p>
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
