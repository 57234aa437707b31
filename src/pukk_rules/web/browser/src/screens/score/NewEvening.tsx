import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Problem } from "../../engine/bridge";
import { call } from "../../engine/python";
import { EmptyBoard } from "../../parts/Board";
import { Button, OpenFile } from "../../parts/controls";
import { filledIn, Names } from "../../parts/Names";
import { Problems } from "../../parts/Problems";
import { begin, evening, undo } from "../../state/evening";
import { atTable, choose, current, rulebooks, seat } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";

const typed = stored<string[] | null>("names", null);

export function NewEvening() {
  const [problems, setProblems] = useState<Problem[]>();
  const kit = useAnswer("sheet", atTable.value).value?.kit;
  const { rules, sizes, game } = current.value;
  const names = typed.value ?? Array<string>(atTable.value.players).fill("");
  const sitDown = async () => {
    const result = await call("new_evening", { rules, names: filledIn(names) });
    setProblems(result.problems);
    if (!result.value) return;
    seat(filledIn(names).length);
    begin(result.value);
  };
  if (game !== "pukk") {
    return (
      <section class="paper">
        <p>{t("app.score.pukk-only")}</p>
        <Button
          main
          onClick={() => choose(rulebooks.value.find((each) => each.game === "pukk")?.id ?? "")}
        >
          {t("app.score.to-pukk")}
        </Button>
      </section>
    );
  }
  return (
    <>
      <div class="column">
        <section class="paper">
          <h2>{t("app.score.who")}</h2>
          <p class="faint">{t("app.score.intro")}</p>
          <Names names={names} most={Math.max(...sizes)} set={typed.set} />
          <Problems problems={problems} />
          <Button main onClick={sitDown}>
            {t("app.score.start")}
          </Button>
        </section>
        <div class="buttons">
          <OpenFile />
          {evening.value.earlier.at(-1)?.record && (
            <Button icon="undo" onClick={undo}>
              {t("app.score.back")}
            </Button>
          )}
        </div>
      </div>
      {kit && <EmptyBoard fields={kit.fields} />}
    </>
  );
}
