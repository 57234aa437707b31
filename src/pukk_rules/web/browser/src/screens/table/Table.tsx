// A game that the table server runs, drawn by the same screens as one on this phone.
import { useEffect, useState } from "preact/hooks";
import type { Hint, Playing, TableState } from "../../engine/bridge";
import { useAwake } from "../../parts/awake";
import { Button, Fold } from "../../parts/controls";
import { Problems } from "../../parts/Problems";
import { keepGame } from "../../state/book";
import { confirm, trouble } from "../../state/messages";
import { goToTable } from "../../state/route";
import { shortened, t } from "../../words";
import { Game } from "../play/Game";
import type { Seat } from "../play/seat";
import { Lobby } from "./Lobby";
import { act, ask, connected, refused, table, watch } from "./line";
import { Invitation, Leave, letBotPlay, Offers, People } from "./People";

export function Table() {
  const state = refused.value ? null : table.value;
  useEffect(watch, []);
  useEffect(() => void scrollTo(0, 0), [Boolean(state?.scene), state?.over]);
  useAwake(Boolean(state && !state.over));
  if (state?.scene) return <Begun state={state} scene={state.scene} />;
  return state && connected.value ? (
    <Lobby state={state} />
  ) : (
    <section class="paper alone">
      <Problems problems={refused.value} />
      {!refused.value && <p role="status">{t("app.table.connecting")}</p>}
      <Button onClick={() => goToTable(null)}>{t("app.table.leave")}</Button>
    </section>
  );
}

/** Opens the table's rules as a link to them would. */
export async function showRules() {
  const { value, problems = [] } = await ask<{ code: string }>("rules");
  if (value) location.hash = `rules=${value.code}`;
  else trouble.value = problems;
}

interface Props {
  state: TableState;
  scene: Playing["scene"];
}

function Begun({ state, scene }: Props) {
  const { stamp } = scene;
  const end = () => confirm(t("app.play.end.sure"), t("app.play.end"), () => act("end"));
  const seat: Seat = {
    shared: false,
    move: (move) => act("moves", { move, stamp }),
    hint: async () => {
      const { value, problems } = await ask<{ hint: Hint | null }>("hint");
      return { value: value?.hint, problems };
    },
    halfTurn: (steps) => ask("half-turn", { steps }),
    ...(state.you?.leads && { next: () => act("next", { stamp }), end }),
    leave: () => goToTable(null),
    away: state.seats.filter(({ away }) => away).map(({ name }) => name),
    notice: state.over ? <Keep /> : <Notice state={state} scene={scene} />,
  };
  return (
    <Game scene={scene} seat={seat}>
      <section class={state.you ? "paper" : "paper watching"}>
        <People state={state} />
        <Offers state={state} />
        <Fold title={t("app.table.link")}>
          <Invitation state={state} />
        </Fold>
      </section>
      <Leave state={state} />
    </Game>
  );
}

/** Why the game may seem to stand still, and what can be done about it. */
function Notice({ state: { you, seats }, scene }: Props) {
  const awaited = seats.find(({ name, away }) => away && name === scene.frames.at(-1)?.turn);
  const notice = (words: string, button?: string | false, act?: () => unknown) => (
    <div class="notice row">
      <p role="status">{words}</p>
      {button && act && <Button onClick={act}>{button}</Button>}
    </div>
  );
  if (!connected.value) return notice(t("app.table.connecting"));
  if (you && seats.some(({ name, bot }) => bot && name === you.name)) {
    const back = () => letBotPlay(you.name, false);
    return notice(t("app.table.played-for"), t("app.table.take-back"), back);
  }
  if (!awaited) return null;
  const name = shortened(seats.map(({ name }) => name))(awaited.name);
  const stepIn = () => letBotPlay(awaited.name, true);
  return notice(t("app.table.is-away", { name }), you?.leads && t("app.table.let-bot"), stepIn);
}

function Keep() {
  const [kept, setKept] = useState(false);
  const keep = async () => {
    const { value, problems = [] } = await ask<{ record: string }>("record");
    trouble.value = problems;
    if (value) await keepGame(value.record);
    setKept(trouble.value.length === 0);
  };
  return (
    <Button icon="save" disabled={kept} onClick={keep}>
      {t(kept ? "app.table.kept" : "app.table.keep")}
    </Button>
  );
}
