import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Sheet } from "../../engine/bridge";
import { EmptyBoard } from "../../parts/Board";
import { Cards } from "../../parts/Card";
import { Button, Fold } from "../../parts/controls";
import { Die } from "../../parts/Die";
import { Pending } from "../../parts/Problems";
import { Link, Rulings, Steps, Terms } from "../../parts/Rulings";
import { atTable, current } from "../../state/rules";
import { gameName, t } from "../../words";
import { Compare } from "./Compare";
import { printSheet } from "./print";
import { Found } from "./Search";

export function Rules() {
  const { value: sheet, problems } = useAnswer("sheet", atTable.value);
  const [sought, setSought] = useState("");
  const [comparing, setComparing] = useState(false);
  return (
    <>
      <div class="column">
        <div class="hero" aria-hidden="true">
          {current.value.game === "pukk" ? (
            <Cards codes={["6D", "JC", "QH", "KH", "AH"]} />
          ) : (
            [6, 5].map((face) => <Die key={face} face={face} />)
          )}
        </div>
        <section class="paper">
          <h2 class="large">{gameName(current.value.game)}</h2>
          {sheet ? <p>{sheet.about}</p> : <Pending problems={problems} />}
          {sheet?.description && (
            <p class="faint">
              <b>{sheet.title}.</b> {sheet.description}
            </p>
          )}
          <input
            type="search"
            aria-label={t("app.search")}
            placeholder={t("app.search")}
            value={sought}
            onInput={({ currentTarget }) => setSought(currentTarget.value)}
          />
          {sheet && sought.trim() && <Found sheet={sheet} sought={sought} />}
        </section>
        <div class="buttons">
          <Button icon="compare" onClick={() => setComparing(true)}>
            {t("app.compare")}
          </Button>
          <Button icon="print" onClick={printSheet}>
            {t("app.print")}
          </Button>
        </div>
        {sheet?.kit && (
          <div class="wide-only">
            <EmptyBoard fields={sheet.kit.fields} />
          </div>
        )}
      </div>
      {sheet && <Whole sheet={sheet} />}
      {comparing && <Compare close={() => setComparing(false)} />}
    </>
  );
}

function Whole({ sheet }: { sheet: Sheet }) {
  return (
    <div class="column">
      {sheet.own.length > 0 && (
        <section class="paper own">
          <h2>{t("sheet.own")}</h2>
          <Rulings rulings={sheet.own} />
        </section>
      )}
      <section class="paper">
        <h2>{sheet.walk}</h2>
        <p class="faint">{t("app.marks")}</p>
        <Steps steps={sheet.steps} />
      </section>
      <div class="paper folds">
        {sheet.details.length > 0 && (
          <Fold title={t("sheet.details")}>
            <Rulings rulings={sheet.details} />
          </Fold>
        )}
        {sheet.defaults.length > 0 && (
          <Fold title={t("sheet.defaults")}>
            <Rulings rulings={sheet.defaults} />
          </Fold>
        )}
        <Fold title={t("sheet.words")}>
          <Terms terms={sheet.glossary} />
        </Fold>
        <Fold title={t("sheet.sources")}>
          {sheet.sources.map(({ text, url, partial }) => (
            <p key={text}>
              {text} <Link url={url} /> {partial && t("sheet.partial")}
            </p>
          ))}
          {[...sheet.legend, t("sheet.wording")].map((line) => (
            <p key={line} class="faint">
              {line}
            </p>
          ))}
        </Fold>
      </div>
    </div>
  );
}
