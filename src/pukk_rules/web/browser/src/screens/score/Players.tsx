// The players as large buttons, each in the same place all evening.
import type { Evening, Scored, Tally } from "../../engine/bridge";
import { Gain } from "../../parts/Seats";
import { shortened, signed, t } from "../../words";
import { answerTo, type Question } from "./questions";

interface Props {
  view: Evening;
  tally: Tally;
  asked: Question;
  tap: (name: string) => void;
}

export function Players({ view, tally, asked, tap }: Props) {
  const short = shortened(view.seats.map(({ name }) => name));
  const { part } = asked;
  const counting = part === "cards" || part === "free" || part === "finish";
  const chosen = part === "cards" ? [asked.about] : answerTo(asked, tally);

  function mark({ name }: Scored) {
    const matched = tally.pukk?.includes(name) && view.open?.bids?.[name]; // if none were counted
    const [bids, cards] = [tally.bids?.[name] ?? matched, tally.cards?.[name]];
    if (part === "bids" || part === "pukk") return bids ? t("app.mark.bids", { n: bids }) : "";
    if (!counting) return "";
    if (name === tally.out) return t("app.mark.out");
    return cards ? t(name === tally.free ? "app.mark.free" : "app.mark.cards", { n: cards }) : "";
  }

  return (
    <div class="players" data-count={view.seats.length}>
      {view.seats.map((seat) => {
        const { name, standing, gain } = seat;
        return (
          <button
            type="button"
            key={name}
            title={name}
            data-counts={part === "bids" ? part : undefined}
            aria-pressed={chosen.includes(name)}
            disabled={part === "finish" || (counting && name === tally.out)}
            onClick={() => tap(name)}
          >
            <b>{short(name)}</b>
            <span class="count">{signed(standing)}</span>
            {mark(seat) ? (
              <small class="mark">{mark(seat)}</small>
            ) : (
              gain !== null && <Gain chips={gain} />
            )}
          </button>
        );
      })}
    </div>
  );
}
