import { OpenFile, Segments } from "../parts/controls";
import { Dialog } from "../parts/Dialog";
import { offlineReady } from "../state/offline";
import { chosenLang, lang, theme } from "../state/settings";
import { t } from "../words";

export function Settings({ close }: { close: () => void }) {
  return (
    <Dialog title={t("app.settings")} close={close}>
      <Segments
        legend={t("app.language")}
        options={[
          [
            "is",
            <span lang="is" key="is">
              Íslenska
            </span>,
          ],
          [
            "en",
            <span lang="en" key="en">
              English
            </span>,
          ],
        ]}
        value={lang.value}
        pick={chosenLang.set}
      />
      <Segments
        legend={t("app.theme")}
        options={(["auto", "light", "dark"] as const).map((each) => [each, t(`app.theme.${each}`)])}
        value={theme.value}
        pick={theme.set}
      />
      <OpenFile chosen={close} />
      <p>{t(offlineReady.value ? "app.offline.ready" : "app.offline.not-yet")}</p>
      <p class="faint">
        {t("app.private")} {t("sheet.wording")} <a href="licences.txt">{t("app.licences")}</a>
      </p>
    </Dialog>
  );
}
