// What helps a player in either game: the latest news, and a hint.
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Line, Match } from "../../engine/games";
import { Cards } from "../../parts/Card";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { t } from "../../words";

/** The end of the story, of which a screen reader is told each new line, and the rules at work. */
export function News({ story, rules }: { story: Line[]; rules: string[] }) {
  const [taught, setTaught] = useState<string[]>();
  return (
    <div class="news">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div role="log" tabIndex={0} aria-label={t("app.story")}>
        <div>
          {story.map(({ text, cards }, at) => (
            <p key={String(at) + text}>
              {text} <Cards codes={cards} small />
            </p>
          ))}
        </div>
      </div>
      <button
        type="button"
        class="round"
        aria-label={t("app.play.rules")}
        disabled={rules.length === 0}
        onClick={() => setTaught(rules)}
      >
        <Icon name="rules" />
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

export function useHint(state: Match | undefined) {
  const [wantedFor, want] = useState<Match>();
  const wanted = state !== undefined && wantedFor === state;
  const { value: hint, problems } = useAnswer("hint", wanted ? { state } : null);
  const words = hint ? `${hint.label}: ${hint.why}` : problems?.[0]?.text;
  return {
    move: hint?.move,
    button: (
      <button
        type="button"
        class="round"
        aria-label={t("app.play.hint")}
        onClick={() => want(state)}
      >
        <Icon name="hint" />
      </button>
    ),
    advice: wanted && (
      <p class="advice" role="status">
        {words ?? t(hint === null ? "app.play.no-hint" : "app.moment")}
      </p>
    ),
  };
}
