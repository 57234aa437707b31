// What helps a player in either game: the story, the rules behind it, a hint, and how it ended.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Lesson, Line, Outcome } from "../../engine/bridge";
import { Cards } from "../../parts/Card";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { Results } from "../../parts/Results";
import { t } from "../../words";
import { type Seat, useReply } from "./seat";

interface NewsProps {
  scene: { story: Line[]; why: Lesson[] };
  /** How many events have been shown. */
  at: number;
}

/** The end of the story, of which a screen reader is told each new line. Why? has all of it. */
export function News({ scene, at }: NewsProps) {
  const [asked, setAsked] = useState<{ why: Lesson[]; story: ComponentChildren }>();
  const story = scene.story
    .filter((line) => line.at <= at)
    .map((line, number) => (
      <p key={`${line.at}.${number}`} class={line.at === at ? "newest" : undefined}>
        {line.text} <Cards codes={line.cards} small />
      </p>
    ));
  return (
    <div class="news">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div role="log" tabIndex={0} aria-label={t("app.story")}>
        <div>{story}</div>
      </div>
      <button
        type="button"
        class="help"
        aria-haspopup="dialog"
        onClick={() => setAsked({ why: scene.why, story })}
      >
        <Icon name="rules" /> {t("app.play.why")}
      </button>
      {asked && (
        <Dialog title={t("app.play.why")} close={() => setAsked(undefined)}>
          {asked.why.map(({ heading, rules }) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <p>{rules.join(" ")}</p>
            </section>
          ))}
          <section>
            <h3>{t("app.story")}</h3>
            {asked.story}
          </section>
        </Dialog>
      )}
    </div>
  );
}

export function GameOver({ outcome, seat }: { outcome: Outcome; seat: Seat }) {
  return (
    <div class="column table">
      <Results outcome={outcome} />
      {seat.notice}
      {seat.leave && (
        <Button main onClick={seat.leave}>
          {t("app.play.new")}
        </Button>
      )}
    </div>
  );
}

export function useHint(seat: Seat, stamp: string) {
  const [wantedFor, want] = useState<string>();
  const wanted = wantedFor === stamp;
  const { value: hint, problems } = useReply(wanted ? stamp : null, seat.hint);
  return {
    hint,
    button: (
      <button
        type="button"
        class="help hint"
        aria-expanded={wanted}
        onClick={() => want(wanted ? undefined : stamp)}
      >
        <Icon name="hint" /> {t("app.play.hint")}
      </button>
    ),
    advice: wanted && (
      <p class="advice" role="status">
        {hint && <b>{hint.label}: </b>}
        {hint?.why ?? problems?.[0]?.cause ?? t("app.moment")}
      </p>
    ),
  };
}
