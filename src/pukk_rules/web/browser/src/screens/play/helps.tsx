// What helps a player in either game: the latest news, and a hint.
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Line, Match } from "../../engine/games";
import { Cards } from "../../parts/Card";
import { Icon } from "../../parts/Icon";
import { capitalised, t } from "../../words";

/** The end of the story. A screen reader is told each line as it is added. */
export function News({ story }: { story: Line[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="news" role="log" tabIndex={0} aria-label={t("app.story")}>
      <div>
        {story.map(({ text, cards }, at) => (
          <p key={String(at) + text}>
            {text} <Cards codes={cards} small />
          </p>
        ))}
      </div>
    </div>
  );
}

export function useHint(state: Match | undefined) {
  const [wantedFor, want] = useState<Match>();
  const wanted = state !== undefined && wantedFor === state;
  const { value: hint, problems } = useAnswer("hint", wanted ? { state } : null);
  const words = hint ? `${capitalised(hint.label)}: ${hint.why}` : problems?.[0]?.text;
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
