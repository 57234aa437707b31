import { status } from "../engine/python";
import { Button } from "../parts/controls";
import { Dialog } from "../parts/Dialog";
import { Problems } from "../parts/Problems";
import { evening } from "../state/evening";
import { backup, saveEvening, saveMatch } from "../state/files";
import { match } from "../state/match";
import { confirming, trouble } from "../state/messages";
import { inAnotherApp, update } from "../state/offline";
import { go, screen } from "../state/route";
import { current } from "../state/rules";
import { unsaved } from "../state/stored";
import { t } from "../words";

export const InAnotherApp = () =>
  inAnotherApp && (
    <div class="banner" role="status">
      <p>{t("app.in-another-app")}</p>
    </div>
  );

export function Banners() {
  return (
    <>
      <InAnotherApp />
      {unsaved.value.length > 0 && (
        <div class="banner" role="alert">
          <p>{t("app.unsaved")}</p>
          <Button icon="save" onClick={backup}>
            {t("app.backup")}
          </Button>
          {match.value && <Button onClick={saveMatch}>{t("app.save.match")}</Button>}
          {evening.value.record && <Button onClick={saveEvening}>{t("app.save.evening")}</Button>}
        </div>
      )}
      {current.value.faulty && screen.value !== "ours" && (
        <div class="banner" role="status">
          <p>{t("app.ours.older")}</p>
          <Button onClick={() => go("ours")}>{t("app.ours.mend")}</Button>
        </div>
      )}
      {status.value === "failed" && (
        <div class="banner" role="alert">
          <p>{t("app.failed")}</p>
          <Button onClick={() => location.reload()}>{t("app.retry")}</Button>
        </div>
      )}
      {update.value && (
        <div class="banner" role="status">
          <p>{t("app.update")}</p>
          <Button onClick={() => update.value?.postMessage("now")}>{t("app.update.now")}</Button>
        </div>
      )}
    </>
  );
}

export function Interruptions() {
  const asked = confirming.value;
  const dismiss = () => {
    confirming.value = null;
    trouble.value = [];
  };
  if (trouble.value.length > 0) {
    return (
      <Dialog title={t("app.trouble")} close={dismiss}>
        <Problems problems={trouble.value} />
      </Dialog>
    );
  }
  return (
    asked && (
      <Dialog title={t("app.sure")} close={dismiss}>
        <p>{asked.question}</p>
        <div class="buttons">
          <Button onClick={dismiss}>{t("app.cancel")}</Button>
          <Button
            main
            onClick={() => {
              dismiss();
              asked.act();
            }}
          >
            {asked.yes}
          </Button>
        </div>
      </Dialog>
    )
  );
}
