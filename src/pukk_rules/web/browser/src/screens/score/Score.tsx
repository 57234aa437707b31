import { useEffect, useState } from "preact/hooks";
import type { Evening, Problem, Tally } from "../../engine/bridge";
import { call } from "../../engine/python";
import { useAwake } from "../../parts/awake";
import { Button, OpenFile } from "../../parts/controls";
import { atRisk, OfferBackup } from "../../parts/OfferBackup";
import { Pending } from "../../parts/Problems";
import { Results } from "../../parts/Results";
import { book, openBook, reading } from "../../state/book";
import {
  accept,
  begin,
  discard,
  evening,
  goOn,
  ownPage,
  takeOutOfBook,
  writeUp,
} from "../../state/evening";
import { backup, saveEvening } from "../../state/files";
import { confirm, trouble } from "../../state/messages";
import { choice, seat } from "../../state/rules";
import { shortened, t } from "../../words";
import { Book } from "../book/Book";
import { occasion } from "../book/pages";
import { sendPicture } from "../book/picture";
import { Bar, lastDeed, Tool, UndoAndRedo } from "./Bar";
import { Changes } from "./Changes";
import { Correction } from "./Correction";
import { NewEvening } from "./NewEvening";
import { Round } from "./Round";
import { Details, Standings } from "./Standings";
import { useView } from "./view";

export function Score() {
  useAwake(evening.value.record !== "" && !book.value.some(({ key }) => key === ownPage()));
  if (reading.value) return <Book />;
  return evening.value.record ? <Scoring key={evening.value.page} /> : <NewEvening />;
}

function Scoring() {
  const { record, tally } = evening.value;
  const { value, view, problems } = useView(record, tally);
  const [correcting, setCorrecting] = useState<number | null>(null);

  const isOver = value && Boolean(value.outcome);
  useEffect(() => {
    if (isOver) writeUp();
    if (isOver === false) takeOutOfBook();
  }, [isOver, record]);

  const seated = value && !value.outcome && value.seats.length;
  useEffect(() => {
    if (seated && seated !== choice.value.players) seat(seated); // the heading follows the table
  }, [seated, choice.value.players]);

  if (!view || problems) return <Unread problems={problems} />;
  const correct = (number: number | null) => {
    setCorrecting(number);
    scrollTo(0, 0);
  };
  if (correcting) return <Correction number={correcting} close={() => correct(null)} />;
  return (
    <>
      {view.outcome ? (
        <Over view={view} />
      ) : (
        <Table view={view} fresh={value} tally={tally ?? value?.open ?? null} correct={correct} />
      )}
      <div class="column">
        <Standings view={view} />
        <Details view={view} correct={correct} />
        {view.other_rules && <p>{t("app.score.other-rules", { name: view.other_rules })}</p>}
        <div class="buttons">
          <Button icon="save" onClick={saveEvening}>
            {t("app.save.evening")}
          </Button>
          <OpenFile />
        </div>
      </div>
    </>
  );
}

function Unread({ problems }: { problems?: Problem[] }) {
  const clear = () => confirm(t("app.score.discard.sure"), t("app.score.new"), discard);
  return (
    <section class="paper">
      <Pending problems={problems} />
      <div class="buttons">
        <Button icon="rules" onClick={() => openBook()}>
          {t("app.book")}
        </Button>
        {problems && (
          <>
            <UndoAndRedo />
            <Button icon="save" onClick={saveEvening}>
              {t("app.save.evening")}
            </Button>
            <Button onClick={clear}>{t("app.score.new")}</Button>
          </>
        )}
      </div>
    </section>
  );
}

interface TableProps {
  view: Evening;
  /** The view, if it has caught up with the last tap. */
  fresh?: Evening;
  tally: Tally | null;
  correct: (round: number) => void;
}

function Table({ view, fresh, tally, correct }: TableProps) {
  const [menu, setMenu] = useState(false);
  const names = view.seats.map(({ name }) => name);
  const finish = async () => {
    const from = evening.newest();
    const reply = await call("finish_round", { record: from.record, tally: tally ?? {} });
    trouble.value = accept(from, reply, ["app.did.finish", { n: view.round }]);
  };
  return (
    <>
      <Bar
        title={t("statement.round", { n: view.round })}
        aside={t("app.deals", { name: shortened(names)(view.dealer) })}
        told={lastDeed(names) || (tally ? "" : t("app.score.first-answer"))}
      >
        <UndoAndRedo />
        <Tool icon="more" words={t("app.change")} act={() => setMenu(true)} />
      </Bar>
      <div class="entering">
        <Round
          view={view}
          state={{ ...evening.value, tally }}
          problems={fresh?.problems ?? []}
          enter={(answered) => goOn(() => answered)}
          ask={(asked) => evening.update((kept) => ({ ...kept, asked }))}
          finish={{ words: t("app.score.finish"), act: finish }}
        />
      </div>
      {menu && <Changes view={view} tally={tally} correct={correct} close={() => setMenu(false)} />}
    </>
  );
}

function Over({ view }: { view: Evening }) {
  const page = book.value.find(({ key }) => key === ownPage());
  return (
    <>
      <Bar title={t("label.over")} aside={page ? occasion(page) : ""} told={lastDeed([])}>
        <UndoAndRedo />
        <Tool icon="rules" words={t("app.book")} act={() => openBook()} />
      </Bar>
      <div class="column">
        {atRisk.value && (
          <div class="banner brief">
            <p>{t("app.backup.brief")}</p>
            <Button onClick={backup}>{t("app.backup")}</Button>
          </div>
        )}
        {view.outcome && (
          <Results outcome={view.outcome} footnote={view.total}>
            <div class="buttons">
              <Button main icon="share" onClick={() => page && sendPicture(page)}>
                {t("app.book.send")}
              </Button>
              <Button onClick={() => begin("")}>{t("app.score.new")}</Button>
            </div>
          </Results>
        )}
        <OfferBackup />
      </div>
    </>
  );
}
