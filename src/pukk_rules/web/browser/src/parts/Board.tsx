// The round board of Púkk, with the chips that lie on it.
import type { Pile } from "../engine/bridge";
import { t } from "../words";
import { SUITS } from "./Card";

const RANKS: Record<string, string> = {
  ace: "A",
  king: "K",
  queen: "Q",
  jack: "J",
  ten: "10",
  nine: "9",
  eight: "8",
  pamfill: "J",
};
const CHIPS_DRAWN = 9;

function Chips({ count }: { count: number }) {
  const stack = Array.from({ length: Math.min(Math.ceil(count / 2), CHIPS_DRAWN) }, (_, at) => at);
  return (
    <span class="chips">
      <svg viewBox="-11 -22 22 30" aria-hidden="true">
        {stack.map((at) => (
          <ellipse
            key={at}
            cx={((at * 7) % 3) * 0.6 - 0.6}
            cy={-at * 2.2 + stack.length * 0.6 - 4}
            rx="9"
            ry="5"
          />
        ))}
      </svg>
      {count}
    </span>
  );
}

function Sign({ pile }: { pile: string }) {
  return (
    <b class="sign" aria-hidden="true">
      {pile === "pamfill" && (
        <svg viewBox="-11 -11 22 22" aria-hidden="true">
          <path d={SUITS.C} />
        </svg>
      )}
      {pile === "pukk" ? t("label.pukk") : t(`sign.${RANKS[pile]}`)}
    </b>
  );
}

interface Props {
  piles: Pile[];
  /** What is written under a pile's chips. */
  caption?: (pile: Pile) => string | null | undefined;
  won?: (pile: Pile) => boolean;
  tap?: (pile: Pile) => void;
}

export function Board({ piles, caption, won, tap }: Props) {
  const fields = piles.length - 1;
  const Spot = tap ? "button" : "div";
  const angle = (at: number) => (360 * at) / fields - 90;
  const place = (at: number) => {
    const radians = (angle(at) * Math.PI) / 180;
    return { left: `${50 + 32.5 * Math.sin(radians)}%`, top: `${50 - 32.5 * Math.cos(radians)}%` };
  };
  return (
    <div class={fields > 6 ? "board crowded" : "board"}>
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        <circle r="99" class="rim" />
        <circle r="94" class="cloth" />
        {piles.slice(0, -1).map(({ key }, at) => (
          <path key={key} d="M0-36V-94" transform={`rotate(${angle(at + 0.5)})`} />
        ))}
        <circle r="36" class="pot" />
        <circle r="33" class="stitch" />
      </svg>
      {piles.map((pile, at) => (
        <Spot
          key={pile.key}
          class={`spot ${pile.key}${won?.(pile) ? " won" : ""}`}
          data-account={`${at < fields ? "field" : "pukk"}:${pile.key}`}
          style={at < fields ? place(at) : undefined}
          onClick={tap && (() => tap(pile))}
        >
          <span class="unseen">{t(`label.${pile.key}`)}</span>
          <Sign pile={pile.key} />
          {pile.chips > 0 && <Chips count={pile.chips} />}
          {caption?.(pile) && <small>{caption(pile)}</small>}
        </Spot>
      ))}
    </div>
  );
}

export function EmptyBoard({ fields }: { fields: string[] }) {
  return <Board piles={[...fields, "pukk"].map((key) => ({ key, chips: 0, owner: null }))} />;
}
