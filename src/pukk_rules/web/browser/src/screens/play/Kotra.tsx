import { useState } from "preact/hooks";
import type { KotraScene } from "../../engine/bridge";
import { Button } from "../../parts/controls";
import { Die } from "../../parts/Die";
import { stored } from "../../state/stored";
import { shortened, t } from "../../words";
import { GameOver, News, useHint } from "./helps";
import { type Seat, useReply, useTelling } from "./seat";

const [BAR, OFF] = [0, 25];
const FAR = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const NEAR = FAR.map((point) => 25 - point);
const MEN_DRAWN = 5;

/** The steps tapped so far, and the stamp of the view in which the turn began. */
const begun = stored("steps", { stamp: "", steps: [] as number[] });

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

export function Kotra({ scene, seat }: { scene: KotraScene; seat: Seat }) {
  const { frame, told } = useTelling(scene.frames);
  const [from, setFrom] = useState<number>();
  const myTurn = told && frame.turn !== null && frame.turn === scene.viewer;
  const toMove = myTurn && !scene.between;
  const steps = toMove && begun.value.stamp === scene.stamp ? begun.value.steps : [];
  const asked = toMove ? `${scene.stamp} ${steps}` : null;
  const { value: half, last } = useReply(asked, () => seat.halfTurn(steps));
  const { hint, advice, button } = useHint(seat, scene.stamp);
  if (told && scene.outcome) return <GameOver outcome={scene.outcome} seat={seat} />;

  const drawn = half ?? (steps.length > 0 ? last : null);
  const men = (side: number, place: number) => (drawn ?? frame).men[side]?.[place] ?? 0;
  const ways = half?.ways ?? [];
  const starts = new Set(ways.map(({ start }) => start));
  const held = starts.size === 1 ? [...starts][0] : from;
  const setSteps = (steps: number[]) => {
    begun.set({ stamp: scene.stamp, steps });
    setFrom(undefined);
  };
  /** A place's part in the turn: where the man in hand may go, or a man that may be taken up. */
  const role = (place: number) => {
    const way = ways.find(({ start, end }) => start === held && end === place);
    const marks = [
      way && "target",
      !way && starts.has(place) && "movable",
      held === place && "held",
      hint?.places.includes(place) && "hinted",
    ];
    return {
      marks: marks.filter(Boolean).join(" "),
      disabled: !way && !starts.has(place),
      onClick: () =>
        way ? setSteps([...steps, way.step]) : setFrom(held === place ? undefined : place),
    };
  };
  const point = (place: number) => {
    const side = men(0, place) ? 0 : 1;
    const [n, { marks, ...acts }] = [men(side, place), role(place)];
    const arrived = !steps.length && frame.arrived.includes(place) ? "arrived" : "";
    const holds = n ? t("app.kotra.men", { n, name: scene.names[side] ?? "" }) : "";
    return (
      <button
        type="button"
        key={place}
        class={`point ${marks} ${arrived}`}
        aria-pressed={held === place}
        {...acts}
      >
        <small>{scene.numbers[place]}</small> <span class="unseen">{holds}</span>
        <Stack men={n} side={side} />
      </button>
    );
  };
  const short = shortened(scene.names);
  const player = (side: 0 | 1) => (
    <div class="player" aria-current={scene.names[side] === frame.turn}>
      <i class={`man side-${side}`} />
      <b>{short(scene.names[side] ?? "")}</b>
      {[BAR, OFF].map((place) => {
        const { marks, ...acts } =
          scene.names[side] === frame.turn ? role(place) : { marks: "", disabled: true };
        return (
          <button type="button" key={place} class={`tray ${marks}`} {...acts}>
            {t(place === BAR ? "app.kotra.bar" : "app.kotra.off", { n: men(side, place) })}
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
        <Dice dice={frame.dice} used={drawn?.used ?? []} />
        <div class="near">{NEAR.map(point)}</div>
      </div>
      {player(0)}
      <News scene={scene} at={frame.at} />
      <div class="dock">
        {advice}
        <div class="buttons">
          {myTurn && scene.between && seat.next && (
            <Button main onClick={seat.next}>
              {t("app.kotra.roll")}
            </Button>
          )}
          {steps.length > 0 && (
            <Button icon="undo" onClick={() => setSteps(steps.slice(0, -1))}>
              {t("app.undo")}
            </Button>
          )}
          {half?.move && (
            <Button main onClick={() => half.move && seat.move(half.move)}>
              {t(steps.length > 0 ? "app.done" : "app.kotra.stuck")}
            </Button>
          )}
          {half && !half.move && (
            <p role="status">{t(held === undefined ? "app.kotra.from" : "app.kotra.to")}</p>
          )}
          {ways.length > 0 && steps.length === 0 && button}
        </div>
        {!scene.outcome && seat.notice}
      </div>
    </div>
  );
}
