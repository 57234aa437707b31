// What happens beside the rounds: payments, people who come and go, corrections and the end.
import { useState } from "preact/hooks";
import type { Evening, Problem, Tally } from "../../engine/bridge";
import type { Given } from "../../engine/calls";
import { call } from "../../engine/python";
import { Button, Segments, TextField } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Problems } from "../../parts/Problems";
import { openBook, today } from "../../state/book";
import { accept, begin, evening } from "../../state/evening";
import { confirm, trouble } from "../../state/messages";
import { shortened, t } from "../../words";
import { PastRounds } from "./Standings";

type Change = Given<"amend">["change"];
type Kind = Change["kind"];

interface Props {
  view: Evening;
  tally: Tally | null;
  close: () => void;
}

const isBlank = (tally: Tally | null) =>
  Object.values(tally ?? {}).every((part) => Object.keys(part ?? {}).length === 0);

export function Changes({ correct, ...props }: Props & { correct: (round: number) => void }) {
  const { view, tally, close } = props;
  const [chosen, choose] = useState<Kind | "correct" | null>(null);
  if (chosen === "correct") {
    return (
      <Dialog title={t("app.correct")} close={close}>
        <PastRounds view={view} correct={correct} />
      </Dialog>
    );
  }
  if (chosen) return <ChangeForm kind={chosen} {...props} />;
  const offer = (kind: Kind, possible = isBlank(tally)) => (
    <Button main={kind === "end"} disabled={!possible} onClick={() => choose(kind)}>
      {t(`app.change.${kind}`)}
    </Button>
  );
  const startOver = () => {
    close();
    confirm(t("app.score.new.sure"), t("app.score.new"), () => begin(""));
  };
  return (
    <Dialog title={t("app.change")} close={close}>
      {!isBlank(tally) && <p class="faint">{t("app.change.later")}</p>}
      <div class="menu">
        {offer("pay", true)}
        <Button disabled={view.past.length === 0} onClick={() => choose("correct")}>
          {t("app.correct")}
        </Button>
        {offer("sit_out")}
        {offer("sit_in", isBlank(tally) && view.sitting_out.length > 0)}
        {offer("leave")}
        {offer("join")}
        {offer("take_field")}
        <Button icon="rules" onClick={() => openBook()}>
          {t("app.book")}
        </Button>
        <Button onClick={startOver}>{t("app.score.new")}</Button>
        {offer("end", true)}
      </div>
    </Dialog>
  );
}

function ChangeForm({ kind, view, tally, close }: Props & { kind: Kind }) {
  const [player, setPlayer] = useState("");
  const [target, setTarget] = useState<{ to?: string; onto?: string }>();
  const [chips, setChips] = useState("");
  const [why, setWhy] = useState("");
  const [refusal, setRefusal] = useState<{ of: string; problems: Problem[] }>();
  const seated = view.seats.map(({ name }) => name);
  const short = shortened([...seated, ...view.sitting_out]);
  const named = (names: string[]) => names.map((name): [string, string] => [name, short(name)]);
  const piles = view.piles.map(({ key }): [string, string] => [key, t(`label.${key}`)]);
  const candidates: Partial<Record<Kind, string[]>> = {
    sit_in: view.sitting_out,
    leave: [...seated, ...view.sitting_out],
  };

  function entered(): Change | null {
    if (kind === "end") return { kind, date: today() };
    if (!player.trim()) return null;
    if (kind === "take_field") return target?.onto ? { kind, player, field: target.onto } : null;
    if (kind !== "pay") return { kind, player };
    return target && chips ? { kind, payment: { by: player, chips, why, ...target } } : null;
  }
  const change = entered();

  async function submit(change: Change) {
    const from = evening.newest();
    const inRound = kind === "pay" ? tally : null;
    const reply = await call("amend", { record: from.record, tally: inRound, change });
    if (reply.problems) return setRefusal({ of: JSON.stringify(change), problems: reply.problems });
    const act = () => {
      trouble.value = accept(from, reply, [`app.did.${kind}`, { name: player, n: chips }]);
      scrollTo(0, 0);
    };
    close();
    if (kind === "end" || !reply.value?.is_over) return act();
    confirm(t("app.change.leave.ends", { name: player }), t("app.change.end"), act);
  }

  return (
    <Dialog title={t(`app.change.${kind}`)} close={close}>
      {kind !== "pay" && kind !== "take_field" && <p>{t(`app.change.${kind}.about`)}</p>}
      {kind === "end" && !isBlank(tally) && <b>{t("app.change.end.unfinished")}</b>}
      {kind === "join" && <TextField label={t("app.name")} value={player} set={setPlayer} />}
      {kind !== "join" && kind !== "end" && (
        <Segments
          legend={t(`app.change.${kind}.who`)}
          options={named(candidates[kind] ?? seated)}
          value={player}
          pick={setPlayer}
        />
      )}
      {kind === "take_field" && (
        <Segments
          legend={t("column.fields")}
          options={piles.slice(0, -1)}
          value={target?.onto}
          pick={(onto) => setTarget({ onto })}
        />
      )}
      {kind === "pay" && (
        <>
          <label class="field">
            {t("app.change.chips")}
            <input
              type="text"
              inputMode="numeric"
              value={chips}
              onInput={({ currentTarget }) => setChips(currentTarget.value)}
            />
          </label>
          <Segments
            legend={t("app.change.onto")}
            options={piles.toReversed()}
            value={target?.onto}
            pick={(onto) => setTarget({ onto })}
          />
          <Segments
            legend={t("app.change.to")}
            options={named(seated)}
            value={target?.to}
            pick={(to) => setTarget({ to })}
          />
          <TextField label={t("app.change.why")} value={why} set={setWhy} />
        </>
      )}
      <div class="buttons stuck refusing">
        {refusal?.of === JSON.stringify(change) && <Problems problems={refusal.problems} />}
        <Button main disabled={!change} onClick={() => change && submit(change)}>
          {t("app.confirm")}
        </Button>
      </div>
    </Dialog>
  );
}
