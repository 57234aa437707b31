// The book of Christmases. It is drawn from what is stored, and waits for no Python.
import { useEffect, useState } from "preact/hooks";
import { Button, OpenFile, Segments } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { atRisk, OfferBackup } from "../../parts/OfferBackup";
import { restoring } from "../../state/backup";
import { book, openBook, type Page, reading } from "../../state/book";
import { backup } from "../../state/files";
import { gameName, t } from "../../words";
import { Counts } from "./Counts";
import { OpenPage } from "./OpenPage";
import { championsOf, dateOf, headline, listed, winsOf, yearOf } from "./pages";

const newestFirst = () =>
  book.value.toReversed().sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""));

/** The way into the book, with the newest champion on it. */
export function Cover() {
  const won = newestFirst().filter((page) => page.game === "pukk" && page.winners.length > 0);
  const year = won[0] && yearOf(won[0]);
  const names = championsOf(won.filter((page) => yearOf(page) === year));
  return (
    <button type="button" class="book-cover" onClick={() => openBook()}>
      <Icon name="crown" />
      <span>
        <b>{t("app.book.title")}</b>
        <small>
          {year
            ? t("app.book.reigning", { year, names: listed(names), n: names.length })
            : t("app.book.invite")}
        </small>
      </span>
    </button>
  );
}

export function Book() {
  const [counting, setCounting] = useState(false);
  const [chosen, choose] = useState("pukk");
  const games = [...new Set(book.value.map(({ game }) => game))].sort().reverse();
  const game = games.includes(chosen) ? chosen : games[0];
  const pages = newestFirst().filter((page) => page.game === game);
  const open = book.value.find(({ key }) => key === reading.value?.key);
  const close = () => {
    reading.value = null;
  };
  useEffect(
    () => () => {
      close();
      if (!restoring.value?.files) restoring.value = null;
    },
    [],
  );
  return (
    <>
      <div class="column">
        <div class="heading book-heading">
          <button type="button" class="round" aria-label={t("app.book.back")} onClick={close}>
            <Icon name="back" />
          </button>
          <h2>{t("app.book.title")}</h2>
        </div>
        <div class="buttons">
          <Button main icon="plus" onClick={() => setCounting(true)}>
            {t("app.counts")}
          </Button>
        </div>
        {restoring.value && (
          <p class="banner" role="status">
            {restoring.value.told}
            {restoring.value.files && (
              <progress max={restoring.value.files} value={restoring.value.read} />
            )}
          </p>
        )}
        {games.length > 1 && (
          <div class="paper">
            <Segments
              quiet
              legend={t("app.game")}
              options={games.map((each) => [each, gameName(each)])}
              value={game}
              pick={choose}
            />
          </div>
        )}
        {pages.length > 0 ? <Years pages={pages} /> : <p class="paper">{t("app.book.empty")}</p>}
      </div>
      <div class="column">
        <Wins pages={pages} />
        <OfferBackup />
        <div class="buttons">
          {!atRisk.value && (
            <Button icon="save" onClick={backup}>
              {t("app.backup")}
            </Button>
          )}
          <OpenFile />
        </div>
      </div>
      {counting && <Counts close={() => setCounting(false)} />}
      {open && <OpenPage page={open} />}
    </>
  );
}

function Years({ pages }: { pages: Page[] }) {
  return (
    <div class="paper folds years">
      {[...new Set(pages.map(yearOf))].map((year, at) => {
        const own = pages.filter((page) => yearOf(page) === year);
        return (
          <details key={year} open={at === 0}>
            <summary>
              <b>{year || t("app.book.undated")}</b>
              <span>{listed(championsOf(own))}</span>
              <Icon name="down" />
            </summary>
            {own.map((page) => (
              <button
                type="button"
                key={page.key}
                onClick={() => {
                  reading.value = { key: page.key };
                }}
              >
                {headline(page)}
                <small>
                  {dateOf(page)} · {page.rules}
                </small>
              </button>
            ))}
          </details>
        );
      })}
    </div>
  );
}

function Wins({ pages }: { pages: Page[] }) {
  const people = winsOf(pages);
  return people.length === 0 ? null : (
    <section class="paper">
      <h2>{t("app.book.wins")}</h2>
      <ol class="wins">
        {people.map(({ name, wins }) => (
          <li key={name} style={{ "--share": wins / (people[0]?.wins ?? 1) }}>
            <span>{name}</span>
            <b>{wins}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
