import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { KotraScene, Match, Men } from "../../engine/games";
import { Button } from "../../parts/controls";
import { Die } from "../../parts/Die";
import { tap } from "../../state/match";
import { stored } from "../../state/stored";
import { shortened, t } from "../../words";
import { GameOver, News, useHint } from "./helps";

const [BAR, OFF] = [0, 25];
const FAR = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const NEAR = FAR.map((point) => 25 - point);
const MEN_DRAWN = 5;

/** The steps tapped so far, and the record in which the turn began. */
const begun = stored("steps", { record: "", steps: [] as number[] });

function Stack({ men, side }: { men: number; side: number }) {
  return Array.from({ length: Math.min(men, MEN_DRAWN) }, (_, at) => (
    <i key={String(at)} class={`man side-${side}`} aria-hidden="true">
      {at === MEN_DRAWN - 1 && men > MEN_DRAWN && men}
    </i>
  ));
}

/** A die fades once it has been played. Doubles are drawn as four. */
function Dice({ dice, used }: { dice: number[]; used: number[] }) {
  const doubles = dice[0] === dice[1];
  return (
    <div class="dice">
      {(doubles ? [...dice, ...dice] : dice).map((face, at) => (
        <Die
          key={String(at)}
          face={face}
          spent={doubles ? at < used.length : used.includes(face)}
        />
      ))}
    </div>
  );
}

export function Kotra({ scene, state }: { scene: KotraScene; state: Match | undefined }) {
  const [from, setFrom] = useState<number>();
  const mine = state && scene.waits === "person" ? state : undefined;
  const steps = begun.value.record === mine?.record ? begun.value.steps : [];
  const { value: half, last } = useAnswer(
    "half_turn",
    mine ? { record: mine.record, steps } : null,
  );
  const hint = useHint(mine);
  const underWay = scene.waits === "person" && (steps.length > 0 || !state);
  const drawn = half ?? (underWay ? last : null);
  const men: Men = drawn?.men ?? scene.men;
  const ways = half?.steps ?? [];
  const starts = new Set(ways.map(({ start }) => start));
  const held = starts.size === 1 ? [...starts][0] : from;
  const setSteps = (steps: number[]) => {
    begun.set({ record: mine?.record ?? "", steps });
    setFrom(undefined);
  };
  /** A place's part in the turn: where the man in hand may go, or a man that may be taken up. */
  const role = (place: number) => {
    const way = ways.find(({ start, end }) => start === held && end === place);
    const marks = [
      way && "target",
      !way && starts.has(place) && "movable",
      held === place && "held",
    ];
    return {
      marks: marks.filter(Boolean).join(" "),
      disabled: !way && !starts.has(place),
      onClick: () =>
        way ? setSteps([...steps, way.step]) : setFrom(held === place ? undefined : place),
    };
  };
  const point = (place: number) => {
    const side = men[0][place] ? 0 : 1;
    const [n, { marks, ...acts }] = [men[side][place] ?? 0, role(place)];
    const arrived = !steps.length && scene.arrived.includes(place) ? "arrived" : "";
    const holds = n ? t("app.kotra.men", { n, name: scene.names[side] }) : "";
    return (
      <button
        type="button"
        key={place}
        class={`point ${marks} ${arrived}`}
        aria-pressed={held === place}
        {...acts}
      >
        <small>{place}</small> <span class="unseen">{holds}</span>
        <Stack men={n} side={side} />
      </button>
    );
  };
  const short = shortened(scene.names);
  const player = (side: 0 | 1) => (
    <div class="player" aria-current={scene.names[side] === scene.turn}>
      <i class={`man side-${side}`} />
      <b>{short(scene.names[side])}</b>
      {[BAR, OFF].map((place) => {
        const { marks, ...acts } =
          scene.names[side] === scene.turn ? role(place) : { marks: "", disabled: true };
        return (
          <button type="button" key={place} class={`tray ${marks}`} {...acts}>
            {t(place === BAR ? "app.kotra.bar" : "app.kotra.off", { n: men[side][place] ?? 0 })}
          </button>
        );
      })}
    </div>
  );
  return (
    <div class="column table">
      {player(1)}
      <div class="kotra">
        <div class="far">{FAR.map(point)}</div>
        <Dice dice={scene.dice} used={drawn?.used ?? []} />
        <div class="near">{NEAR.map(point)}</div>
      </div>
      {player(0)}
      {!scene.outcome && <News story={scene.story} rules={scene.rules} />}
      <div class="dock">
        {hint.advice}
        <div class="buttons">
          {scene.waits === "round" && (
            <Button main onClick={() => state && tap(state, null)}>
              {t("app.kotra.roll")}
            </Button>
          )}
          {steps.length > 0 && (
            <Button icon="undo" onClick={() => setSteps(steps.slice(0, -1))}>
              {t("app.undo")}
            </Button>
          )}
          {mine && half?.move && (
            <Button main onClick={() => tap(mine, half.move)}>
              {t(steps.length > 0 ? "app.done" : "app.kotra.stuck")}
            </Button>
          )}
          {half && !half.move && (
            <p role="status">{t(held === undefined ? "app.kotra.from" : "app.kotra.to")}</p>
          )}
          {ways.length > 0 && steps.length === 0 && hint.button}
        </div>
        {scene.waits === "nobody" && <GameOver outcome={scene.outcome} />}
      </div>
    </div>
  );
}
