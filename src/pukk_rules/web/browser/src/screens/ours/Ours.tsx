import { useState } from "preact/hooks";
import { query } from "../../engine/answers";
import { failure } from "../../engine/calls";
import { Button, OpenFile } from "../../parts/controls";
import { OfferBackup } from "../../parts/OfferBackup";
import { saveRules } from "../../state/files";
import { confirm, trouble } from "../../state/messages";
import { adopt, choose, current, families, type Rulebook } from "../../state/rules";
import { gameName, t } from "../../words";
import { Editor } from "./Editor";
import { PasteLink, Share } from "./Share";

export function Ours() {
  const [sharing, setSharing] = useState(false);
  const book = current.value;
  const others = families.value.filter(({ id }) => id !== book.id);
  /** Rules that are older than the form must not go out. */
  const whenMended = (act: (book: Rulebook) => unknown) => async () => {
    const { value } = book.draft ? await query("check", { draft: book.draft }) : {};
    if (value?.family === null)
      trouble.value = [...failure(t("app.ours.unmended")), ...value.problems];
    else act(current.value);
  };
  const share = whenMended(() => setSharing(true));
  const copy = (book: Rulebook) => {
    const name = book.own ? t("app.ours.copy-of", { name: book.title }) : t("sheet.own");
    adopt({ ...book, title: name }, { base: book.rules, name, changes: {}, house_rules: null });
  };
  const forget = () =>
    confirm(t("app.ours.delete.sure", { name: book.title }), t("app.ours.delete"), () =>
      families.update((all) => all.filter(({ id }) => id !== book.id)),
    );
  return (
    <>
      {!book.own && (
        <section class="paper">
          <h2>{t("app.ours.title")}</h2>
          <p>{t("app.ours.intro", { name: book.title })}</p>
          <Button main onClick={whenMended(copy)}>
            {t("app.ours.start")}
          </Button>
        </section>
      )}
      <div class="buttons side">
        <Button main={book.own} icon="share" onClick={share}>
          {t("app.share")}
        </Button>
        <Button icon="save" onClick={whenMended(saveRules)}>
          {t("app.save.rules")}
        </Button>
      </div>
      {book.own && (
        <Editor key={book.id} family={book}>
          <OfferBackup>
            <Button icon="share" onClick={share}>
              {t("app.share")}
            </Button>
          </OfferBackup>
        </Editor>
      )}
      <div class="column side">
        {others.length > 0 && (
          <section class="paper">
            <h2>{t("app.kept-here")}</h2>
            {others.map(({ id, title, game }) => (
              <Button key={id} onClick={() => choose(id)}>
                {title} {game !== book.game && <small>{gameName(game)}</small>}
              </Button>
            ))}
          </section>
        )}
        <div class="buttons">
          <OpenFile />
          <PasteLink />
          {book.own && <Button onClick={whenMended(copy)}>{t("app.ours.copy")}</Button>}
          {book.own && <Button onClick={forget}>{t("app.ours.delete")}</Button>}
        </div>
      </div>
      {sharing && <Share book={book} close={() => setSharing(false)} />}
    </>
  );
}
