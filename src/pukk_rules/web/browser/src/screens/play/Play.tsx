import { useEffect } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Match } from "../../engine/bridge";
import { call } from "../../engine/python";
import { Button, OpenFile } from "../../parts/controls";
import { Pending } from "../../parts/Problems";
import { saveMatch } from "../../state/files";
import { goOn, match, quit } from "../../state/match";
import { confirm } from "../../state/messages";
import { tableId } from "../../state/route";
import { current } from "../../state/rules";
import { t } from "../../words";
import { Table } from "../table/Table";
import { Game } from "./Game";
import { NewMatch } from "./NewMatch";
import type { Seat } from "./seat";

export function Play() {
  if (tableId.value) return <Table key={tableId.value} />;
  return match.value ? <OnThisPhone state={match.value} /> : <NewMatch />;
}

function OnThisPhone({ state }: { state: Match }) {
  const { value, last, problems } = useAnswer("match", { state, rules: current.value.rules });
  const advance = () => goOn(state, call("advance", { state }));
  useEffect(() => void (value?.goes_on && advance()), [value]);

  const end = () => goOn(state, call("end_match", { state }));
  const seat: Seat = {
    shared: last?.shared ?? false,
    // No move is taken on a table that is out of date.
    move: async (move) => value && goOn(state, call("move", { state, move })),
    hint: () => call("hint", { state }),
    halfTurn: (steps) => call("half_turn", { state, steps }),
    next: last?.goes_on ? undefined : async () => value && advance(),
    end: () => confirm(t("app.play.end.sure"), t("app.play.end"), end),
    leave: quit,
  };
  const buttons = (
    <div class="buttons">
      <Button onClick={() => confirm(t("app.play.new.sure"), t("app.play.new"), quit)}>
        {t("app.play.new")}
      </Button>
      <Button icon="save" onClick={saveMatch}>
        {t("app.save.match")}
      </Button>
      <OpenFile />
    </div>
  );
  return last && !problems ? (
    <Game scene={last.scene} seat={seat}>
      {last.other_rules && (
        <p class="banner">{t("app.play.other-rules", { name: last.other_rules })}</p>
      )}
      {buttons}
    </Game>
  ) : (
    <section class="paper">
      <Pending problems={problems} />
      {problems && buttons}
    </section>
  );
}
