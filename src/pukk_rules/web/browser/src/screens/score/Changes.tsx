// What happens beside the rounds: payments, leavers and latecomers, and the end.
import { useState } from "preact/hooks";
import type { Evening, Problem } from "../../engine/bridge";
import { Button, Fold, Segments, Stepper, TextField } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Problems } from "../../parts/Problems";
import { amend, type Change, evening } from "../../state/evening";
import { seat } from "../../state/rules";
import { t } from "../../words";

const CHANGES: Change[] = ["pay", "join", "leave", "take_field", "end"];

export function Changes({ view }: { view: Evening }) {
  const [change, setChange] = useState<Change | null>(null);
  const inRound = Boolean(evening.value.tally ?? view.open);
  return (
    <div class="paper folds">
      <Fold title={t("app.change")}>
        {inRound && <p class="faint">{t("app.change.later")}</p>}
        {CHANGES.map((each) => (
          <Button key={each} disabled={inRound && each !== "pay"} onClick={() => setChange(each)}>
            {t(`app.change.${each}`)}
          </Button>
        ))}
      </Fold>
      {change && <ChangeForm change={change} view={view} close={() => setChange(null)} />}
    </div>
  );
}

function ChangeForm({ change, view, close }: { change: Change; view: Evening; close: () => void }) {
  const [player, setPlayer] = useState("");
  const [target, setTarget] = useState<{ to: string } | { onto: string }>();
  const [chips, setChips] = useState(1);
  const [why, setWhy] = useState("");
  const [problems, setProblems] = useState<Problem[]>([]);
  const names = view.seats.map(({ name }): [string, string] => [name, name]);
  const piles = view.piles.map(({ key }): [string, string] => [key, t(`label.${key}`)]);
  const onto = target && "onto" in target ? target.onto : undefined;
  const given: Record<Change, Record<string, string | number> | "" | undefined> = {
    pay: player && target && { by: player, chips, why, ...target },
    join: player && { player },
    leave: player && { player },
    take_field: player && onto && { player, field: onto },
    end: {},
  };
  const submit = async () => {
    const found = await amend(change, given[change] || {});
    if (found.length > 0) return setProblems(found);
    if (change === "join") seat(names.length + 1);
    if (change === "leave") seat(names.length - 1);
    if (change === "end") scrollTo(0, 0);
    close();
  };
  return (
    <Dialog title={t(`app.change.${change}`)} close={close}>
      {change === "end" && <p>{t("app.change.end.sure")}</p>}
      {change === "join" && <TextField label={t("app.name")} value={player} set={setPlayer} />}
      {change !== "join" && change !== "end" && (
        <Segments
          legend={t(`app.change.${change}.who`)}
          options={names}
          value={player}
          pick={setPlayer}
        />
      )}
      {change === "take_field" && (
        <Segments
          legend={t("column.fields")}
          options={piles.slice(0, -1)}
          value={onto}
          pick={(onto) => setTarget({ onto })}
        />
      )}
      {change === "pay" && (
        <>
          <div class="row">
            <b>{t("app.change.chips")}</b>
            <Stepper label={t("app.change.chips")} least={1} value={chips} set={setChips} />
          </div>
          <Segments
            legend={t("app.change.onto")}
            options={piles.toReversed()}
            value={onto}
            pick={(onto) => setTarget({ onto })}
          />
          <Segments
            legend={t("app.change.to")}
            options={names.filter(([name]) => name !== player)}
            value={target && "to" in target ? target.to : undefined}
            pick={(to) => setTarget({ to })}
          />
          <TextField label={t("app.change.why")} value={why} set={setWhy} />
        </>
      )}
      <div class="buttons stuck">
        <Problems problems={problems} />
        <Button main disabled={!given[change]} onClick={submit}>
          {t("app.confirm")}
        </Button>
      </div>
    </Dialog>
  );
}
