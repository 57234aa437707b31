// A round that is played with real cards, one question at a time. Every row keeps its place.
import { useState } from "preact/hooks";
import type { Evening, Problem } from "../../engine/bridge";
import { Board } from "../../parts/Board";
import { Button } from "../../parts/controls";
import { Problems } from "../../parts/Problems";
import type { Entering } from "../../state/evening";
import { shortened, t } from "../../words";
import { Players } from "./Players";
import {
  type Answered,
  answers,
  answerTo,
  current,
  isSettled,
  type Question,
  questionsOf,
} from "./questions";

interface Props {
  view: Evening;
  state: Entering;
  /** Why the round cannot be finished as it stands. */
  problems: Problem[];
  enter: (answered: Answered) => void;
  ask: (id: string) => void;
  finish: { words: string; act: () => Promise<void> };
}

export function Round({ view, state, problems, enter, ask, finish }: Props) {
  const tally = state.tally ?? {};
  const [all, asked, answer] = [
    questionsOf(view, tally),
    current(view, state),
    answers(view, state),
  ];
  const [ticked, setTicked] = useState<string | null>(null);
  const short = shortened(view.seats.map(({ name }) => name));
  const { part } = asked;
  const sharing = part === "pukk" && (ticked === asked.id || (tally.pukk?.length ?? 0) > 1);
  const go = (to?: Question) => to && ask(to.id);
  const ofPile = (key: string) =>
    all.find((each) => (each.part === "earned" ? each.about : each.part) === key) as Question;

  function tap(name: string) {
    if (part === "cards") return ask(`cards:${name}`);
    const answered = part === "bids" ? answer.bid(name) : sharing && answer.share(name);
    if (answered !== null) enter(answered || answer.choose(name));
  }

  const key = (words: string, act: () => Answered, main = false) => (
    <Button main={main} onClick={() => enter(act())}>
      {words}
    </Button>
  );

  function keys() {
    if (part === "finish") {
      return (
        <Button main disabled={problems.length > 0} onClick={finish.act}>
          {finish.words}
        </Button>
      );
    }
    if (part === "cards") {
      return Array.from({ length: view.hand_size }, (_, at) =>
        key(String(at + 1), () => answer.count(at + 1), tally.cards?.[asked.about] === at + 1),
      );
    }
    if (part === "out") return key(t("app.tally.skip"), answer.skip);
    if (part === "bids") {
      const any = answerTo(asked, tally).length > 0;
      return [
        <Button key="clear" disabled={!any} onClick={() => enter(answer.clearBids())}>
          {t("app.tally.bids.clear")}
        </Button>,
        key(t(any ? "app.tally.bids.over" : "app.tally.bids.none"), answer.closeBids, true),
      ];
    }
    if (sharing) {
      const close = () => {
        setTicked(null);
        return answer.closeShares();
      };
      return key(t("app.done"), close, true);
    }
    return [
      !state.tally && key(t("app.score.dress"), answer.dress),
      part === "pukk" && (
        <Button key="shared" onClick={() => setTicked(asked.id)}>
          {t("app.tally.shared")}
        </Button>
      ),
      key(t("app.nobody"), answer.nobody),
    ];
  }

  const given = { name: short(asked.about), field: t(`label.${asked.about}`) };
  return (
    <>
      <Board
        piles={view.piles}
        caption={({ key, owner }) =>
          answerTo(ofPile(key), tally).map(short).join(", ") ||
          (ofPile(key).id === asked.id ? "?" : owner && short(owner))
        }
        won={({ key }) => ofPile(key).id === asked.id || answerTo(ofPile(key), tally).length > 0}
        tap={({ key }) => go(ofPile(key))}
      />
      <section class="paper asking" data-part={part}>
        <Parts all={all} asked={asked} state={state} go={go} />
        <h3 aria-live="polite">{t(sharing ? "app.tally.sharers" : `app.tally.${part}`, given)}</h3>
        {/* New elements for each question, so that a double tap does not answer the next one too. */}
        <div class="choices" key={`${view.round} ${asked.id}`}>
          <Players view={view} tally={tally} asked={asked} tap={tap} />
          {part === "finish" && <Problems problems={problems} />}
          <div class="keys">{keys()}</div>
        </div>
      </section>
    </>
  );
}

interface PartsProps {
  all: Question[];
  asked: Question;
  state: Entering;
  go: (to?: Question) => void;
}

/** The way to any step but the fields, which are on the board. */
function Parts({ all, asked, state, go }: PartsProps) {
  const parts = new Set(all.map(({ part }) => part).filter((part) => part !== "earned"));
  return (
    <div class="parts">
      {[...parts].map((part) => {
        const own = all.filter((each) => each.part === part);
        const open = own.find((each) => !isSettled(each, state));
        return (
          <button
            type="button"
            key={part}
            class={open ? undefined : "settled"}
            aria-current={part === asked.part && "step"}
            onClick={() => go(open ?? own[0])}
          >
            {t(`app.part.${part}`)}
          </button>
        );
      })}
    </div>
  );
}
