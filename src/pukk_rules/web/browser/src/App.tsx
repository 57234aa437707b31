import { useErrorBoundary, useState } from "preact/hooks";
import { failure } from "./engine/calls";
import { Icon } from "./parts/Icon";
import { Problems } from "./parts/Problems";
import { Ask } from "./screens/ask/Ask";
import { Ours } from "./screens/ours/Ours";
import { Play } from "./screens/play/Play";
import { Rules } from "./screens/rules/Rules";
import { Score } from "./screens/score/Score";
import { table } from "./screens/table/line";
import { showRules } from "./screens/table/Table";
import { Banners, Interruptions } from "./shell/Messages";
import { Picker } from "./shell/Picker";
import { SentRules } from "./shell/SentRules";
import { OtherLanguage, Settings } from "./shell/Settings";
import { SCREENS, type Screen, screen, sentCode, showsTable } from "./state/route";
import { atTable, current } from "./state/rules";
import { chosenLang } from "./state/settings";
import { t } from "./words";

const DRAWN = { rules: Rules, ask: Ask, score: Score, play: Play, ours: Ours };

function Guarded({ name }: { name: Screen }) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  const Drawn = DRAWN[name];
  return error ? <Problems problems={failure(t("app.broke"))} /> : <Drawn />;
}

export function App() {
  const [open, setOpen] = useState<"picker" | "settings" | null>(null);
  const close = () => setOpen(null);
  const hosted = showsTable.value ? table.value : null;
  return (
    <>
      <header class="top">
        <button
          type="button"
          class="chosen"
          aria-haspopup="dialog"
          onClick={() => (hosted ? showRules() : setOpen("picker"))}
        >
          <span>
            <b>{(hosted ?? current.value).title}</b>
            <small>{t("app.players", { n: (hosted ?? atTable.value).players })}</small>
          </span>
          <Icon name="down" />
        </button>
        <nav>
          {SCREENS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === screen.value && "page"}>
              <Icon name={name} />
              {t(`app.tab.${name}`)}
            </a>
          ))}
        </nav>
        {chosenLang.value === null && <OtherLanguage />}
        <button
          type="button"
          class="round"
          aria-label={t("app.settings")}
          onClick={() => setOpen("settings")}
        >
          <Icon name="settings" />
        </button>
      </header>
      <main class={screen.value}>
        <h1 class="unseen">{t(`app.tab.${screen.value}`)}</h1>
        <Banners />
        <Guarded key={screen.value} name={screen.value} />
      </main>
      {open === "picker" && <Picker close={close} />}
      {open === "settings" && <Settings close={close} />}
      {sentCode.value !== undefined && <SentRules key={sentCode.value} code={sentCode.value} />}
      <Interruptions />
    </>
  );
}
