import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import type { Differences } from "../../engine/bridge";
import { Dialog } from "../../parts/Dialog";
import { Pending } from "../../parts/Problems";
import { Rule } from "../../parts/Rulings";
import { current, rulebooks } from "../../state/rules";
import { t } from "../../words";

export function Compare({ close }: { close: () => void }) {
  const ours = current.value;
  const others = rulebooks.value.filter(({ id, game }) => game === ours.game && id !== ours.id);
  const [id, setId] = useState<string>();
  const theirs = others.find((each) => each.id === id) ?? others[0] ?? ours;
  const { value, problems } = useAnswer("differences", { ours: ours.rules, theirs: theirs.rules });
  return (
    <Dialog title={t("app.compare")} close={close} whole>
      <label class="field">
        {t("app.compare.with", { name: ours.title })}
        <select value={theirs.id} onChange={({ currentTarget }) => setId(currentTarget.value)}>
          {others.map((each) => (
            <option key={each.id} value={each.id}>
              {each.title}
            </option>
          ))}
        </select>
      </label>
      {value ? (
        <Rows found={value} titles={[ours.title, theirs.title]} />
      ) : (
        <Pending problems={problems} />
      )}
    </Dialog>
  );
}

function Rows({ found, titles }: { found: Differences; titles: string[] }) {
  const own = found.house_rules.flat().length > 0;
  return (
    <>
      {found.note && <p>{found.note}</p>}
      {!own && found.rows.length === 0 && <p>{t("app.compare.same")}</p>}
      {own && (
        <section class="sides">
          <h3>{t("label.house_rules")}</h3>
          {found.house_rules.map((texts, side) => (
            <p key={String(side)}>
              <b>{titles[side]}</b> {texts.join("\n") || "–"}
            </p>
          ))}
        </section>
      )}
      {found.rows.map(({ sizes, sides }) => (
        <section class="sides" key={`${sides[0]?.key}${sizes}`}>
          <h3>
            {sides[0]?.topic} {sizes && <small>{t("app.compare.sizes", { sizes })}</small>}
          </h3>
          {sides.map((ruling, side) => (
            <p key={String(side)}>
              <b>{titles[side]}</b> <Rule ruling={ruling} />
            </p>
          ))}
        </section>
      ))}
    </>
  );
}
