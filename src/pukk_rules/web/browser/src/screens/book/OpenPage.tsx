// One evening of the book.
import { useState } from "preact/hooks";
import { call } from "../../engine/python";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Results } from "../../parts/Results";
import { type Page, pageOf, reading, recordOf, tearOut, write } from "../../state/book";
import { begin, discard, ownPage } from "../../state/evening";
import { sendYaml } from "../../state/files";
import { confirm, trouble } from "../../state/messages";
import { t } from "../../words";
import { YearField } from "./Counts";
import { dateOf, headline } from "./pages";
import { sendPicture } from "./picture";

export function OpenPage({ page }: { page: Page }) {
  const [year, setYear] = useState("");
  const close = () => {
    reading.value = {};
  };
  const takeUp = async () => {
    const { value, problems = [] } = await call("open_file", { text: recordOf(page), known: [] });
    if (value) await begin(value.record, value.tally, page.key);
    else trouble.value = problems;
  };
  const date = async () => {
    const given = { record: recordOf(page), tally: null, date: year };
    const { value, problems = [] } = await call("book_entry", given);
    if (value) write(pageOf(value, page.key));
    trouble.value = problems;
  };
  const remove = () => {
    if (page.key === ownPage()) discard();
    tearOut(page.key);
  };
  const save = () => sendYaml(`${t("app.file.evening")}-${page.date ?? "x"}`, recordOf(page));
  return (
    <Dialog title={dateOf(page)} close={close}>
      <Results outcome={{ headline: headline(page), cause: page.rules, results: page.results }} />
      {!page.date && (
        <div class="row">
          <YearField label={t("app.book.year")} year={year} set={setYear} />
          <Button onClick={date}>{t("app.confirm")}</Button>
        </div>
      )}
      <div class="buttons">
        {page.is_over && page.rounds > 0 && <Button onClick={takeUp}>{t("app.book.look")}</Button>}
        <Button icon="save" onClick={save}>
          {t("app.save.rules")}
        </Button>
        <Button onClick={() => confirm(t("app.book.delete.sure"), t("app.ours.delete"), remove)}>
          {t("app.ours.delete")}
        </Button>
      </div>
      <div class="buttons stuck">
        {page.is_over ? (
          <Button main icon="share" onClick={() => sendPicture(page)}>
            {t("app.book.send")}
          </Button>
        ) : (
          <Button main onClick={takeUp}>
            {t("app.book.go-on")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
