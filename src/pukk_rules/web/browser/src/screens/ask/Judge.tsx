// Cards tapped in, for a verdict on them.
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Case } from "../../engine/calls";
import type { Kit } from "../../engine/rules";
import { Card, Cards, SUITS } from "../../parts/Card";
import { Button, Check, Options, Segments, toggled } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Pending } from "../../parts/Problems";
import { atTable, current } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";
import { Judged } from "./Answered";

const CASES = ["showdown", "honours", "going_out"] as const;
const ON_TABLE = -1; // the place of the turned card, or the last one laid

const blank = (kind: Case["case"]) => ({
  case: kind,
  hands: (kind === "showdown" ? [[], []] : [[]]) as string[][],
  card: "",
  bought: false,
  dealer: 0,
  place: kind === "showdown" ? 0 : ON_TABLE,
});
const tapped = stored("case", blank("showdown"));
const change = (part: Partial<typeof tapped.value>) =>
  tapped.update((all) => ({ ...all, ...part }));

/** Put the card in the chosen place, or take it back from wherever it is. */
function lay(code: string) {
  const { hands, card, place } = tapped.value;
  const at = hands.findIndex((hand) => hand.includes(code));
  if (card === code) change({ card: "", place: ON_TABLE });
  else if (at < 0 && place === ON_TABLE) change({ card: code, place: 0 });
  else
    change({
      hands: hands.map((hand, n) => (n === (at < 0 ? place : at) ? toggled(hand, code) : hand)),
    });
}

function Deck({ ranks, taken }: { ranks: string[]; taken: string[] }) {
  return (
    <div class="deck">
      {ranks.toReversed().map((rank) => (
        <div key={rank}>
          {Object.keys(SUITS).map((suit) => (
            <button
              type="button"
              key={suit}
              aria-pressed={taken.includes(rank + suit)}
              onClick={() => lay(rank + suit)}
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
      {value ? <Judged verdict={value} /> : <Pending problems={problems} />}
    </Dialog>
  );
}

export function Judge({ kit }: { kit: Kit }) {
  const { place, ...given } = tapped.value;
  const { hands, card } = given;
  const [ruled, setRuled] = useState(false);
  const named = (at: number) => t("app.judge.hand", { number: at + 1 });
  const places: [number, string, string[]][] = hands.map((hand, at) => [at, named(at), hand]);
  if (given.case !== "showdown") {
    places.unshift([ON_TABLE, t(`app.judge.card.${given.case}`), card ? [card] : []]);
  }
  const filled = hands.slice(0, hands.findLastIndex((hand) => hand.length > 0) + 1);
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
        options={places.map(([at, name, codes]) => [
          at,
          <>
            {name} <Cards codes={codes} small />
          </>,
        ])}
        value={place}
        pick={(at) => change({ place: at })}
      />
      <Deck ranks={kit.ranks} taken={[card, ...hands.flat()]} />
      {given.case === "honours" && kit.buying && (
        <Check on={given.bought} set={(bought) => change({ bought })}>
          {t("app.judge.bought")}
        </Check>
      )}
      {given.case === "honours" && (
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
      <div class="buttons">
        <Button
          icon="plus"
          disabled={hands.length >= atTable.value.players}
          onClick={() => change({ hands: [...hands, []], place: hands.length })}
        >
          {t("app.judge.add")}
        </Button>
        <Button onClick={() => tapped.set(blank(given.case))}>{t("app.judge.clear")}</Button>
      </div>
      <Button main disabled={!ready} onClick={() => setRuled(true)}>
        {t("app.judge.settle")}
      </Button>
      {ruled && <Ruled given={{ ...given, hands: filled }} close={() => setRuled(false)} />}
    </section>
  );
}
