import { useLayoutEffect, useState } from "preact/hooks";
import type { Match, PukkScene, Seat, Table } from "../../engine/games";
import { Board } from "../../parts/Board";
import { Card, Cards } from "../../parts/Card";
import { Button } from "../../parts/controls";
import { Gain, Seats } from "../../parts/Seats";
import { making, tap } from "../../state/match";
import { t } from "../../words";
import { GameOver, News, useHint } from "./helps";

// A move is shown as made after this long, which also hides any bot's answer to a private offer.
const BEAT = 400;
const RUN_SHOWN = 4;

interface Props {
  scene: PukkScene;
  state: Match | undefined;
}

export function Pukk({ scene, state }: Props) {
  const { seat, waits } = scene;
  const [uncovered, uncover] = useState<string>();
  useLayoutEffect(() => uncover(undefined), [seat?.name]);
  const covered = seat && scene.people.length > 1 && uncovered !== seat.name;
  const table = (!covered && seat?.table) || scene.table;
  const why = state?.circuit ? [t("app.play.circuit")] : [];
  return (
    <div class="column table">
      <Seats seats={table.seats} turn={table.turn} beside={beside} />
      <Middle table={table} />
      <News story={table.story} rules={[...why, ...table.rules]} />
      <div class="dock">
        {covered && (
          <div class="cover">
            <h2>{t("app.play.pass-to", { name: seat.name })}</h2>
            <Button main onClick={() => uncover(seat.name)}>
              {t("app.play.uncover")}
            </Button>
          </div>
        )}
        {seat && !covered && (waits === "person" || waits === "bot") && (
          <Hand seat={seat} state={state} asked={waits === "person"} />
        )}
        {waits === "round" && (
          <>
            {scene.outcome && <h2>{scene.outcome}</h2>}
            <Button main onClick={() => state && tap(state, null, BEAT)}>
              {t("app.play.deal")}
            </Button>
          </>
        )}
        {waits === "nobody" && <GameOver outcome={scene.outcome} />}
      </div>
    </div>
  );
}

function beside({ cards, gain, said }: Table["seats"][number]) {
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

function Middle({ table }: { table: Table }) {
  return (
    <div class="middle">
      <Board piles={table.piles} />
      <div class="laid">
        <h2>
          <small>{t("statement.round", { n: table.round })}</small> {table.step}
        </h2>
        {table.turned && (
          <p class="turned">
            {t("app.judge.card.honours")} <Card code={table.turned} small />
          </p>
        )}
        <Cards codes={table.run.slice(-RUN_SHOWN)} />
      </div>
    </div>
  );
}

function Hand({ seat, state, asked }: { seat: Seat; state: Match | undefined; asked: boolean }) {
  const hint = useHint(state);
  const make = (move: string | null) => state && tap(state, move, BEAT);
  const spoken = seat.moves.filter(({ card, kind }) => !card || kind === "slip");
  const idle = asked && seat.moves.length === 0;
  return (
    <>
      {hint.advice}
      <div class={asked && seat.moves.some(({ card }) => card) ? "hand choosing" : "hand"}>
        {seat.hand.map((code) => {
          const move = seat.moves.find(({ card }) => card === code)?.move;
          const lifted = move && (move === making.value || move === hint.move);
          return (
            <button
              type="button"
              key={code}
              class={lifted ? "lifted" : undefined}
              disabled={!move}
              onClick={() => move && make(move)}
            >
              <Card code={code} />
            </button>
          );
        })}
      </div>
      <div class="buttons">
        {idle && <Button onClick={() => make(null)}>{t("app.play.nothing")}</Button>}
        {spoken.map(({ move, kind, label }) => (
          <Button key={move} main={kind !== "pass"} onClick={() => make(move)}>
            {label}
          </Button>
        ))}
        {asked && spoken.length < seat.moves.length && (
          <p role="status">{t("app.play.tap-card")}</p>
        )}
        {seat.moves.length > 1 && hint.button}
      </div>
    </>
  );
}
