import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import { call } from "../../engine/python";
import { EmptyBoard } from "../../parts/Board";
import { Button, Fold, OpenFile, Stepper } from "../../parts/controls";
import { filledIn, Names } from "../../parts/Names";
import { Pending } from "../../parts/Problems";
import { today } from "../../state/book";
import { begin, evening, redo, undo } from "../../state/evening";
import { trouble } from "../../state/messages";
import { atTable, chooseGame, current, nearest } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";
import { Cover } from "../book/Book";

const typedNames = stored<string[] | null>("names", null);

export function NewEvening() {
  const kit = useAnswer("sheet", atTable.value).value?.kit;
  return (
    <>
      <div class="column">
        <Cover />
        {current.value.game === "pukk" ? (
          <SittingDown />
        ) : (
          <section class="paper">
            <p>{t("app.score.pukk-only")}</p>
            <Button main onClick={() => chooseGame("pukk")}>
              {t("app.score.to-pukk")}
            </Button>
          </section>
        )}
        <div class="buttons">
          <OpenFile />
          {evening.value.earlier.at(-1)?.record && (
            <Button icon="undo" onClick={undo}>
              {t("app.score.back")}
            </Button>
          )}
          {Boolean(evening.value.later?.length) && (
            <Button icon="redo" onClick={redo}>
              {t("app.redo")}
            </Button>
          )}
        </div>
      </div>
      {kit && <EmptyBoard fields={kit.fields} />}
    </>
  );
}

function SittingDown() {
  const [given, setGiven] = useState(new Map<string, number>());
  const typed = typedNames.value ?? Array<string>(atTable.value.players).fill("");
  const names = filledIn(typed);
  const sitDown = async () => {
    const chips = Object.fromEntries([...given].filter(([name]) => names.includes(name)));
    const { rules } = current.value;
    const { value, problems = [] } = await call("new_evening", {
      rules,
      names,
      chips,
      date: today(),
    });
    if (value) await begin(value);
    else trouble.value = problems;
  };
  return (
    <section class="paper">
      <h2>{t("app.score.who")}</h2>
      <p class="faint">{t("app.score.intro")}</p>
      <Names names={typed} set={typedNames.set} />
      <Fold title={t("app.score.chips")}>
        <StartingChips names={names} given={given} set={setGiven} />
      </Fold>
      <div class="buttons afloat">
        <Button main onClick={sitDown}>
          {t("app.score.start")}
        </Button>
      </div>
    </section>
  );
}

interface ChipsProps {
  names: string[];
  given: Map<string, number>;
  set: (given: Map<string, number>) => void;
}

function StartingChips({ names, given, set }: ChipsProps) {
  const { rules, sizes } = current.value;
  const asked = { rules, players: nearest(sizes, names.length) };
  const { value: usual, problems } = useAnswer("starting_chips", asked);
  if (usual === undefined) return <Pending problems={problems} />;
  return (
    <>
      <p class="faint">{t("app.score.chips.about", { n: usual })}</p>
      {names.map((name) => (
        <div class="row chips-of" key={name}>
          {name}
          <Stepper
            label={t("app.score.chips-of", { name })}
            least={0}
            value={given.get(name) ?? usual}
            set={(chips) => set(new Map(given).set(name, chips))}
          />
        </div>
      ))}
    </>
  );
}
