import { useEffect, useState } from "preact/hooks";
import type { PukkFrame, PukkScene } from "../../engine/bridge";
import { Board } from "../../parts/Board";
import { Card, Cards } from "../../parts/Card";
import { Button } from "../../parts/controls";
import { fly } from "../../parts/flying";
import { Icon } from "../../parts/Icon";
import { Gain, Seats } from "../../parts/Seats";
import { shortened, t } from "../../words";
import { GameOver, News, useHint } from "./helps";
import { type Seat, useTelling } from "./seat";

const RUN_SHOWN = 4;

interface Props {
  scene: PukkScene;
  seat: Seat;
  making: string | undefined;
}

export function Pukk({ scene, seat, making }: Props) {
  const { frame, told } = useTelling(scene.frames);
  const [uncovered, uncover] = useState<string>();
  const { hint, advice, button } = useHint(seat, scene.stamp);
  useEffect(() => fly(frame.flows), [frame.at]);
  if (told && scene.outcome) return <GameOver outcome={scene.outcome} seat={seat} />;

  const { viewer } = scene;
  const moves = told ? scene.moves : [];
  const inSight = viewer && (!seat.shared || (told && uncovered === scene.stamp));
  const between = told && scene.between;
  const cards = moves.filter(({ spoken }) => !spoken);
  const hand = frame.hand.map((code) => {
    const move = moves.find(({ card }) => card === code)?.move;
    return (
      <button
        type="button"
        key={code}
        class={move && (move === making || move === hint?.move) ? "lifted" : undefined}
        disabled={!move}
        onClick={() => move && seat.move(move)}
      >
        <Card code={code} />
      </button>
    );
  });
  return (
    <div class="column table">
      <Seats seats={frame.seats} turn={frame.turn} away={seat.away} beside={beside} />
      <Middle frame={frame} />
      <News scene={scene} at={frame.at} />
      <div class="dock">
        {inSight && advice}
        {between && <Between seat={seat} />}
        {viewer && moves.length > 0 && !inSight && (
          <div class="cover">
            <h2>{t("app.play.pass-to", { name: viewer })}</h2>
            <Button main onClick={() => uncover(scene.stamp)}>
              {t("app.play.uncover")}
            </Button>
          </div>
        )}
        {inSight && !between && (
          <>
            <div class={cards.length > 0 ? "hand choosing" : "hand"}>{hand}</div>
            <div class="buttons">
              {seat.shared && (
                <button
                  type="button"
                  class="help whose"
                  aria-label={t("app.play.cover", { name: viewer })}
                  onClick={() => uncover(undefined)}
                >
                  <Icon name="hide" />
                  <span>{shortened(frame.seats.map(({ name }) => name))(viewer)}</span>
                </button>
              )}
              {moves
                .filter(({ spoken }) => spoken)
                .map(({ move, label }) => (
                  <Button key={move} main={move !== "pass"} onClick={() => seat.move(move)}>
                    {label}
                  </Button>
                ))}
              {cards.length > 0 && <p role="status">{t("app.play.tap-card")}</p>}
              {moves.length > 1 && button}
            </div>
          </>
        )}
        {!scene.outcome && seat.notice}
      </div>
    </div>
  );
}

function Between({ seat }: { seat: Seat }) {
  return seat.next ? (
    <>
      <Button main onClick={seat.next}>
        {t("app.play.deal")}
      </Button>
      {seat.end && <Button onClick={seat.end}>{t("app.play.end")}</Button>}
    </>
  ) : (
    <p role="status">{t("app.play.wait-for-deal")}</p>
  );
}

function beside({ cards, gain, said }: PukkFrame["seats"][number]) {
  if (gain !== null) return <Gain chips={gain} />;
  if (said) return <small class={said}>{t(`app.play.said.${said}`)}</small>;
  return (
    <span class="backs" role="img" aria-label={t("app.play.holds", { n: cards })}>
      {Array.from({ length: cards }, (_, at) => (
        <i key={String(at)} />
      ))}
    </span>
  );
}

function Middle({ frame }: { frame: PukkFrame }) {
  const short = shortened(frame.seats.map(({ name }) => name));
  return (
    <div class="middle">
      <Board piles={frame.piles} caption={({ owner }) => owner && short(owner)} />
      <div class="laid">
        <h2>
          <small>{t("statement.round", { n: frame.round })}</small> {frame.step}
        </h2>
        <p class="turned">
          {frame.turned && (
            <>
              {t("app.judge.card.honours")} <Card code={frame.turned} small />
            </>
          )}
        </p>
        <Cards codes={frame.run.slice(-RUN_SHOWN)} />
      </div>
    </div>
  );
}
