// What helps a player in either game: the latest news, a hint, and how it ended.
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Line, Match } from "../../engine/games";
import { Cards } from "../../parts/Card";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { quit } from "../../state/match";
import { t } from "../../words";

/** The end of the story, of which a screen reader is told each new line, and the rules at work. */
export function News({ story, rules }: { story: Line[]; rules: string[] }) {
  const [taught, setTaught] = useState<string[]>();
  return (
    <div class="news">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div role="log" tabIndex={0} aria-label={t("app.story")}>
        <div>
          {story.map(({ at, text, cards }) => (
            <p key={at + text}>
              {text} <Cards codes={cards} small />
            </p>
          ))}
        </div>
      </div>
      <button type="button" class="help" aria-haspopup="dialog" onClick={() => setTaught(rules)}>
        <Icon name="rules" /> {t("app.play.why")}
      </button>
      {taught && (
        <Dialog title={t("app.play.rules")} close={() => setTaught(undefined)}>
          {taught.map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </Dialog>
      )}
    </div>
  );
}

export function GameOver({ outcome }: { outcome: string | null }) {
  return (
    <>
      <h2>
        <small>{t("label.over")}</small> {outcome}
      </h2>
      <Button main onClick={quit}>
        {t("app.play.new")}
      </Button>
    </>
  );
}

export function useHint(state: Match | undefined) {
  const [wantedFor, want] = useState<Match>();
  const wanted = state !== undefined && wantedFor === state;
  const { value: hint, problems } = useAnswer("hint", wanted ? { state } : null);
  const words = hint ? (
    <>
      <b>{hint.label}:</b> {hint.why}
    </>
  ) : (
    problems?.[0]?.text
  );
  return {
    move: hint?.move,
    button: (
      <button
        type="button"
        class="help hint"
        aria-expanded={wanted}
        onClick={() => want(wanted ? undefined : state)}
      >
        <Icon name="hint" /> {t("app.play.hint")}
      </button>
    ),
    advice: wanted && (
      <p class="advice" role="status">
        {words ?? t(hint === null ? "app.play.no-hint" : "app.moment")}
      </p>
    ),
  };
}
