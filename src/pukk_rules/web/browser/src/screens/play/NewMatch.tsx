import { useState } from "preact/hooks";
import type { Problem } from "../../engine/bridge";
import { call } from "../../engine/python";
import { Button, OpenFile, Segments } from "../../parts/controls";
import { Names } from "../../parts/Names";
import { Problems } from "../../parts/Problems";
import { TableSize } from "../../shell/Picker";
import { site } from "../../site";
import { match } from "../../state/match";
import { atTable, current, seat } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";
import { StartTable } from "../table/Lobby";

const people = stored("people", [""]);
const bot = stored("bot", "sensible");

export function NewMatch() {
  const [problems, setProblems] = useState<Problem[]>();
  const { game, sizes } = current.value;
  const names = people.value.slice(0, Math.max(...sizes));
  const bots = atTable.value.players - names.length;
  const begin = async () => {
    const named = names.map((name, at) => name.trim() || t("app.player", { number: at + 1 }));
    const result = await call("new_match", { ...atTable.value, people: named, bot: bot.value });
    setProblems(result.problems);
    if (!result.value) return;
    if (bots < 0) seat(names.length);
    match.set(result.value);
  };
  return (
    <div class="column alone">
      {site.tables && <StartTable />}
      <section class="paper">
        <h2>{t(`app.play.title.${game}`)}</h2>
        <p class="faint">{t("app.play.intro")}</p>
        <Names names={names} most={Math.max(...sizes)} set={people.set} />
        <TableSize />
        {game === "pukk" && names.length > 1 && <p class="faint">{t("app.play.offers")}</p>}
        {bots > 0 && (
          <Segments
            legend={t("app.play.bots")}
            options={["sensible", "strong"].map((each) => [each, t(`app.play.${each}`)])}
            value={bot.value}
            pick={bot.set}
          />
        )}
        <Problems problems={problems} />
        <div class={site.tables ? "stack" : "next"}>
          <Button main onClick={begin}>
            {t("app.play.start")}
          </Button>
        </div>
      </section>
      <div class="buttons">
        <OpenFile />
      </div>
    </div>
  );
}
