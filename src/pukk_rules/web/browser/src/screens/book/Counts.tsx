// An evening that was played with real beans: just the names and the final counts.
import { useState } from "preact/hooks";
import type { Problem } from "../../engine/bridge";
import { call } from "../../engine/python";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Names } from "../../parts/Names";
import { Problems } from "../../parts/Problems";
import { keep, reading, today } from "../../state/book";
import { current, rulebooks } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";

const blank = { name: "", chips: "" };
/** Kept as it is typed, and the names stay for the next year that is entered. */
const typed = stored("counts", [blank, blank, blank, blank]);

export function YearField(props: { label: string; year: string; set: (year: string) => void }) {
  return (
    <label class="row year">
      {props.label}
      <input
        type="text"
        inputMode="numeric"
        value={props.year}
        onInput={({ currentTarget }) => props.set(currentTarget.value)}
      />
    </label>
  );
}

export function Counts({ close }: { close: () => void }) {
  const [year, setYear] = useState("");
  const [id, setId] = useState(current.value.id);
  const [refusal, setRefusal] = useState<{ of: string; problems: Problem[] }>();
  const offered = rulebooks.value.filter(({ game }) => game === "pukk");
  const chosen = offered.find((each) => each.id === id);
  const rows = typed.value;
  const counts = rows.filter(({ name, chips }) => name.trim() || chips);
  const given = { rules: chosen?.rules ?? null, counts, date: year.trim() || today() };

  const submit = async () => {
    const { value, problems = [] } = await call("counted_entry", given);
    if (!value) return setRefusal({ of: JSON.stringify(given), problems });
    typed.set(counts.map(({ name }) => ({ ...blank, name })));
    close();
    reading.value = { key: keep(value).key };
  };
  const rename = (names: string[], removed?: number) =>
    typed.set(
      removed === undefined
        ? names.map((name, at) => ({ ...blank, ...rows[at], name }))
        : rows.toSpliced(removed, 1),
    );

  return (
    <Dialog whole title={t("app.counts")} close={close}>
      <p class="faint">{t("app.counts.about")}</p>
      <YearField label={t("app.counts.year")} year={year} set={setYear} />
      <Names
        names={rows.map(({ name }) => name)}
        set={rename}
        beside={(at) => (
          <input
            type="number"
            aria-label={t("app.score.chips-of", {
              name: rows[at]?.name || t("app.player", { number: at + 1 }),
            })}
            placeholder={t("app.change.chips")}
            value={rows[at]?.chips}
            onInput={({ currentTarget: { value: chips } }) =>
              typed.set(rows.with(at, { ...blank, ...rows[at], chips }))
            }
          />
        )}
      />
      <label class="field">
        {t("app.whose")}
        <select
          value={chosen?.id ?? ""}
          onChange={({ currentTarget }) => setId(currentTarget.value)}
        >
          {offered.map((each) => (
            <option key={each.id} value={each.id}>
              {each.title}
            </option>
          ))}
          <option value="">{t("app.counts.unknown")}</option>
        </select>
      </label>
      <div class="buttons stuck refusing">
        {refusal?.of === JSON.stringify(given) && <Problems problems={refusal.problems} />}
        <Button main onClick={submit}>
          {t("app.counts.keep")}
        </Button>
      </div>
    </Dialog>
  );
}
