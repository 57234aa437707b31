// Cards tapped in, for a verdict on them.
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Kit } from "../../engine/bridge";
import type { Given } from "../../engine/calls";
import { Card, Cards, SUITS } from "../../parts/Card";
import { Button, Check, Options, Segments, toggled } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Pending } from "../../parts/Problems";
import { atTable, current } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";
import { Judged } from "./Answered";

type Case = Omit<Given<"verdict">, "rules" | "players">;

const CASES = ["showdown", "honours", "card", "going_out"] as const;
const ON_TABLE = -1; // the place of the turned card, or the last one laid

const named = (at: number) => t("app.judge.hand", { number: at + 1 });
const blank = (kind: Case["case"]) => ({
  case: kind,
  hands: (kind === "showdown" ? [[], []] : [[]]) as string[][],
  card: "",
  bought: false,
  dealer: 0,
  under: false,
  last: false,
  place: kind === "showdown" ? 0 : ON_TABLE,
});
const tapped = stored("case", blank("showdown"));
const change = (part: Partial<typeof tapped.value>) =>
  tapped.update((all) => ({ ...all, ...part }));

/** What was tapped under other rules may not fit this deck or this table. */
function fitted(kit: Kit) {
  const { hands, card, place, ...rest } = tapped.value;
  const inDeck = (code: string) => kit.ranks.includes(code.slice(0, -1));
  const isOneCard = rest.case === "card";
  const most = isOneCard ? 1 : atTable.value.players - Number(rest.case === "going_out");
  return {
    case: rest.case,
    hands: hands.slice(0, most).map((hand) => hand.filter(inDeck).slice(0, kit.hand_size)),
    card: inDeck(card) ? card : "",
    bought: rest.bought && kit.buying,
    dealer: rest.dealer,
    under: Boolean(rest.under),
    last: Boolean(rest.last),
    place: Math.min(place, most - 1),
    most,
  };
}

/** Put the card in the chosen place, or take it back from wherever it is. */
function lay(code: string, kit: Kit) {
  const { hands, card, place, case: kind } = fitted(kit);
  const at = hands.findIndex((hand) => hand.includes(code));
  const toggle = (at: number) => change({ hands: hands.with(at, toggled(hands[at] ?? [], code)) });
  if (card === code) change({ card: "", place: ON_TABLE });
  else if (at >= 0) toggle(at);
  else if (place === ON_TABLE) change({ card: code, place: 0 });
  else if (kind === "card") change({ hands: [[code]] });
  else if (hands[place]?.length !== kit.hand_size) toggle(place);
}

/** Each place for cards, with its name. */
function placesOf({ case: kind, hands, card }: Case): [number, string, string[]][] {
  const name = (at: number) => (kind === "card" ? t("app.judge.yours") : named(at));
  const held = hands.map((hand, at): [number, string, string[]] => [at, name(at), hand]);
  if (kind === "showdown") return held;
  return [[ON_TABLE, t(`app.judge.card.${kind}`), card ? [card] : []], ...held];
}

function Deck({ kit, taken }: { kit: Kit; taken: string[] }) {
  return (
    <div class="deck">
      {kit.ranks.toReversed().map((rank) => (
        <div key={rank}>
          {Object.keys(SUITS).map((suit) => (
            <button
              type="button"
              key={suit}
              aria-pressed={taken.includes(rank + suit)}
              onClick={() => lay(rank + suit, kit)}
            >
              <Card code={rank + suit} small />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

function Ruled({ given, close }: { given: Case; close: () => void }) {
  const { value, problems } = useAnswer("verdict", { ...atTable.value, ...given });
  return (
    <Dialog title={current.value.title} close={close} whole>
      <dl class="shown">
        {placesOf(given)
          .filter(([, , codes]) => codes.length > 0)
          .map(([at, name, codes]) => (
            <div key={at}>
              <dt>{name}</dt>
              <dd>
                <Cards codes={codes} />
              </dd>
            </div>
          ))}
      </dl>
      {value ? <Judged verdict={value} /> : <Pending problems={problems} />}
    </Dialog>
  );
}

export function Judge({ kit }: { kit: Kit }) {
  const { place, most, ...given } = fitted(kit);
  const { hands, card } = given;
  const [ruled, setRuled] = useState(false);
  const filled = hands.filter((hand) => hand.length > 0);
  const ready = filled.length > 0 && (card || given.case === "showdown");
  return (
    <section class="paper judge">
      <h2>{t("app.judge.title")}</h2>
      <Segments
        quiet
        legend={t("app.judge.title")}
        options={CASES.map((kind) => [kind, t(`app.judge.${kind}`)])}
        value={given.case}
        pick={(kind) => tapped.set(blank(kind))}
      />
      <Options
        legend={t(`app.judge.how.${given.case}`)}
        options={placesOf(given).map(([at, name, codes]) => [
          at,
          <>
            {name} <Cards codes={codes} small />
          </>,
        ])}
        value={place}
        pick={(at) => change({ place: at })}
      />
      <Deck kit={kit} taken={[card, ...hands.flat()]} />
      {given.case === "honours" && kit.buying && (
        <Check on={given.bought} set={(bought) => change({ bought })}>
          {t("app.judge.bought")}
        </Check>
      )}
      {given.case === "honours" && kit.dealer_earns && (
        <Segments
          legend={t("app.judge.dealer")}
          options={[
            [0, t("app.judge.no-dealer")],
            ...hands.map((_, at): [number, string] => [at + 1, named(at)]),
          ]}
          value={given.dealer}
          pick={(dealer) => change({ dealer })}
        />
      )}
      {given.case === "card" && (
        <Check on={given.under} set={(under) => change({ under })}>
          {t("app.judge.under")}
        </Check>
      )}
      {given.case === "card" && given.under && (
        <Check on={given.last} set={(last) => change({ last })}>
          {t("app.judge.last")}
        </Check>
      )}
      <div class="buttons">
        <Button
          icon="plus"
          disabled={hands.length >= most}
          onClick={() => change({ hands: [...hands, []], place: hands.length })}
        >
          {t("app.judge.add")}
        </Button>
        <Button onClick={() => tapped.set(blank(given.case))}>{t("app.judge.clear")}</Button>
      </div>
      <div class={ready ? "next" : "stack"}>
        <Button main disabled={!ready} onClick={() => setRuled(true)}>
          {t("app.judge.settle")}
        </Button>
      </div>
      {ruled && <Ruled given={given} close={() => setRuled(false)} />}
    </section>
  );
}
