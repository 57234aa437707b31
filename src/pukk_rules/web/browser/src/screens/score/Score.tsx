import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Evening } from "../../engine/bridge";
import { Board } from "../../parts/Board";
import { Button, Fold, OpenFile } from "../../parts/controls";
import { Pending } from "../../parts/Problems";
import { Gain, Seats } from "../../parts/Seats";
import { begin, enter, evening, undo } from "../../state/evening";
import { saveEvening } from "../../state/files";
import { confirm } from "../../state/messages";
import { current } from "../../state/rules";
import { shortened, t } from "../../words";
import { Changes } from "./Changes";
import { NewEvening } from "./NewEvening";
import { type Asked, Round, RoundQuestion } from "./Round";
import { Standings } from "./Standings";

export function Score() {
  return evening.value.record ? <Scoring /> : <NewEvening />;
}

function Scoring() {
  const { record, tally } = evening.value;
  const { last: view, problems } = useAnswer("evening", {
    record,
    tally,
    rules: current.value.rules,
  });
  const startOver = () => confirm(t("app.score.new.sure"), t("app.score.new"), () => begin(""));
  const files = (
    <div class="buttons">
      <Button icon="save" onClick={saveEvening}>
        {t("app.save.evening")}
      </Button>
      <OpenFile />
      <Button onClick={startOver}>{t("app.score.new")}</Button>
    </div>
  );
  if (!view) {
    return (
      <section class="paper">
        <Pending problems={problems} />
        {problems && files}
      </section>
    );
  }
  return (
    <>
      <Table view={view} />
      <div class="column">
        <Standings view={view} />
        {!view.outcome && <Changes view={view} />}
        {files}
      </div>
    </>
  );
}

function Table({ view }: { view: Evening }) {
  const [asked, setAsked] = useState<Asked | null>(null);
  const tally = evening.value.tally ?? view.open;
  const short = shortened(view.seats.map(({ name }) => name));
  const winners = (key: string) =>
    key === "pukk" ? tally?.pukk?.map(short).join(", ") : short(tally?.earned?.[key] ?? "");
  const lastGain = ({ name }: { name: string }) => {
    const [before, after] =
      view.history.find((each) => each.name === name)?.standings.slice(-2) ?? [];
    return !tally && before != null && after != null && <Gain chips={after - before} />;
  };
  return (
    <>
      <div class="column">
        <div class="heading">
          <div>
            <h2>{view.outcome ? t("label.over") : t("statement.round", { n: view.round })}</h2>
            <p>{view.outcome ? view.outcome.headline : t("app.deals", { name: view.dealer })}</p>
          </div>
          <Button icon="undo" disabled={evening.value.earlier.length === 0} onClick={undo}>
            {t("app.undo")}
          </Button>
        </div>
        {view.outcome && <p class="paper">{view.outcome.cause}</p>}
        {view.other_rules && (
          <p class="banner">{t("app.score.other-rules", { name: view.other_rules })}</p>
        )}
        {!view.outcome && (
          <>
            <Seats seats={view.seats} turn={null} beside={lastGain} />
            <Board
              piles={view.piles}
              caption={({ key, owner }) => winners(key) || (owner && short(owner))}
              won={({ key }) => Boolean(winners(key))}
              tap={({ key }) =>
                setAsked(key === "pukk" ? { part: key } : { part: "earned", field: key })
              }
            />
          </>
        )}
      </div>
      <div class="column entering">
        {tally && <Round view={view} tally={tally} ask={setAsked} />}
        {!tally && !view.outcome && <Dues view={view} />}
        {view.story.length > 0 && (
          <div class="paper folds">
            <Fold title={t(tally ? "app.story" : "app.story.last")}>
              {view.story.map((line, at) => (
                <p key={String(at)}>{line}</p>
              ))}
            </Fold>
          </div>
        )}
        {asked && (
          <RoundQuestion
            asked={asked}
            view={view}
            tally={tally ?? {}}
            close={() => setAsked(null)}
          />
        )}
      </div>
    </>
  );
}

function Dues({ view }: { view: Evening }) {
  return (
    <section class="paper">
      <Button main onClick={() => enter(null, () => ({}))}>
        {t("app.score.dress")}
      </Button>
      {view.dues.length > 0 && (
        <>
          <h3>{t("app.score.dues")}</h3>
          <dl class="dues">
            {view.dues.map(({ name, lays }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{lays}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </section>
  );
}
