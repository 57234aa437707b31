import { Button, OpenFile, Segments } from "../parts/controls";
import { Dialog } from "../parts/Dialog";
import { backup } from "../state/files";
import { offlineReady } from "../state/offline";
import { chosenLang, lang, theme } from "../state/settings";
import { t } from "../words";

const NAMES = { is: "Íslenska", en: "English" };

export function OtherLanguage() {
  const other = lang.value === "is" ? "en" : "is";
  return (
    <button type="button" class="language" lang={other} onClick={() => chosenLang.set(other)}>
      {NAMES[other]}
    </button>
  );
}

export function Settings({ close }: { close: () => void }) {
  return (
    <Dialog title={t("app.settings")} close={close}>
      <Segments
        legend={t("app.language")}
        options={(["is", "en"] as const).map((each) => [
          each,
          <span lang={each} key={each}>
            {NAMES[each]}
          </span>,
        ])}
        value={lang.value}
        pick={chosenLang.set}
      />
      <Segments
        legend={t("app.theme")}
        options={(["auto", "light", "dark"] as const).map((each) => [each, t(`app.theme.${each}`)])}
        value={theme.value}
        pick={theme.set}
      />
      <div class="buttons">
        <Button icon="save" onClick={backup}>
          {t("app.backup")}
        </Button>
        <OpenFile chosen={close} />
      </div>
      <p>{t(offlineReady.value ? "app.offline.ready" : "app.offline.not-yet")}</p>
      <p class="faint">
        {t("app.private")} {t("sheet.wording")} <a href="licences.txt">{t("app.licences")}</a>
      </p>
    </Dialog>
  );
}
