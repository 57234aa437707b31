import type { Sheet } from "../../engine/bridge";
import { Rulings, Terms } from "../../parts/Rulings";
import { t } from "../../words";

const SPELT_OUT: Record<string, string> = { ð: "d", þ: "th", æ: "ae" };

/** As it would be typed on a keyboard with no Icelandic letters. */
const bare = (text: string) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|[ðþæ]/gu, (letter) => SPELT_OUT[letter] ?? "");

export function Found({ sheet, sought }: { sheet: Sheet; sought: string }) {
  const words = bare(sought).split(/\s+/);
  const has = (...texts: string[]) => words.every((word) => bare(texts.join(" ")).includes(word));
  const walked = sheet.steps.flatMap((step) => step.rulings);
  const all = [...sheet.own, ...walked, ...sheet.details, ...sheet.defaults];
  const distinct = [...new Map(all.map((ruling) => [ruling.text, ruling])).values()];
  const rulings = distinct.filter(({ key, topic, text }) => has(key, topic, text));
  const terms = sheet.glossary.filter(({ word, other, meaning }) => has(word, other, meaning));
  const n = rulings.length + terms.length;
  return (
    <>
      <p class="faint" role="status">
        {n ? t("app.search.found", { n }) : t("app.search.none")}
      </p>
      <Terms terms={terms} />
      <Rulings rulings={rulings} />
    </>
  );
}
