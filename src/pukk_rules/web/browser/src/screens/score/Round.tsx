// Entering a round that is played with real cards.
import { useRef, useState } from "preact/hooks";
import type { Evening, Problem, Tally } from "../../engine/bridge";
import { Button, Check, Segments, Stepper, toggled } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Problems } from "../../parts/Problems";
import { enter, finishRound } from "../../state/evening";
import { t } from "../../words";

export type Asked =
  { part: "bought" | "pukk" | "out" | "free" } | { part: "earned"; field: string };

interface Props {
  view: Evening;
  tally: Tally;
}

function without<T>(mapping: Record<string, T> | undefined, key: string | null) {
  return Object.fromEntries(Object.entries(mapping ?? {}).filter(([each]) => each !== key));
}

export function Round({ view, tally, ask }: Props & { ask: (asked: Asked) => void }) {
  const [refusal, setRefusal] = useState<{ of: Tally; problems: Problem[] }>();
  const counts = Array.from({ length: view.hand_size }, (_, at): [number, string] => [
    at + 1,
    `${at + 1}`,
  ]);
  const finish = async () => {
    const problems = await finishRound();
    setRefusal({ of: tally, problems });
    if (problems.length === 0) scrollTo(0, 0);
  };
  const row = (part: "bought" | "pukk" | "out" | "free") =>
    view.parts.includes(part) && (
      <button type="button" class="entry" aria-haspopup="dialog" onClick={() => ask({ part })}>
        <span>{t(`app.tally.${part}`)}</span>
        <b>{[tally[part] ?? []].flat().join(", ") || <i>{t("app.tally.choose")}</i>}</b>
      </button>
    );
  return (
    <section class="paper">
      {view.parts.includes("earned") && <p class="faint">{t("app.tally.how")}</p>}
      {row("bought")}
      {row("pukk")}
      {row("out")}
      {tally.out && (
        <>
          <h3>{t("app.tally.cards")}</h3>
          {view.seats
            .filter(({ name }) => name !== tally.out)
            .map(({ name }) => (
              <Segments
                key={name}
                legend={name}
                options={counts}
                value={tally.cards?.[name]}
                pick={(count) =>
                  enter(view.open, ({ cards }) => ({ cards: { ...cards, [name]: count } }))
                }
              />
            ))}
          {row("free")}
        </>
      )}
      <Problems problems={refusal?.of === tally ? refusal.problems : view.problems} />
      <Button main disabled={!tally.out} onClick={finish}>
        {t("app.tally.finish")}
      </Button>
    </section>
  );
}

export function RoundQuestion({
  asked,
  view,
  tally,
  close,
}: Props & { asked: Asked; close: () => void }) {
  if (asked.part === "pukk") return <Pot view={view} tally={tally} close={close} />;
  const chosen = asked.part === "earned" ? tally.earned?.[asked.field] : tally[asked.part];
  const answer = (name: string | null) => {
    enter(view.open, ({ earned, cards, free }) => {
      if (asked.part === "earned") {
        return {
          earned: { ...without(earned, asked.field), ...(name && { [asked.field]: name }) },
        };
      }
      if (asked.part !== "out") return { [asked.part]: name };
      return { out: name, cards: without(cards, name), free: free === name ? null : free };
    });
    close();
  };
  const field = asked.part === "earned" ? t(`label.${asked.field}`) : "";
  const names = view.seats
    .map(({ name }) => name)
    .filter((name) => asked.part !== "free" || name !== tally.out);
  return (
    <Dialog title={t(`app.tally.${asked.part}`, { field })} close={close}>
      <div class="people">
        {names.map((name) => (
          <Button key={name} main={name === chosen} onClick={() => answer(name)}>
            {name}
          </Button>
        ))}
        <Button onClick={() => answer(null)}>
          <i>{t("app.nobody")}</i>
        </Button>
      </div>
    </Dialog>
  );
}

function Pot({ view, tally, close }: Props & { close: () => void }) {
  const names = view.seats.map(({ name }) => name);
  const vying = view.parts.includes("bids");
  // A tick fills in the bids as the most that anyone has, and taking it off puts back those counted.
  const counted = useRef({ ...tally.bids }).current;
  const win = (name: string) =>
    enter(view.open, ({ pukk = [], bids = {} }) => {
      const count = pukk.includes(name) ? counted[name] : Math.max(1, ...Object.values(bids));
      return { pukk: toggled(pukk, name), ...(vying && { bids: { ...bids, [name]: count ?? 0 } }) };
    });
  const bid = (name: string, count: number) => {
    counted[name] = count;
    enter(view.open, ({ bids }) => ({ bids: { ...bids, [name]: count } }));
  };
  return (
    <Dialog title={t("app.tally.pukk")} close={close}>
      {vying && <p class="faint">{t("app.tally.bids")}</p>}
      {names.map((name) => (
        <div class="row" key={name}>
          <Check on={tally.pukk?.includes(name) ?? false} set={() => win(name)}>
            {name}
          </Check>
          {vying && (
            <Stepper
              label={t("app.tally.bids-of", { name })}
              least={0}
              value={tally.bids?.[name] ?? 0}
              set={(count) => bid(name, count)}
            />
          )}
        </div>
      ))}
      <div class="buttons stuck">
        <Problems problems={view.problems} />
        <Button main onClick={close}>
          {t("app.done")}
        </Button>
      </div>
    </Dialog>
  );
}
