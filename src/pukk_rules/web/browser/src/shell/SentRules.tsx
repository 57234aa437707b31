import { useAnswer } from "../engine/answers";
import { Button } from "../parts/controls";
import { Dialog } from "../parts/Dialog";
import { Pending } from "../parts/Problems";
import { Rulings } from "../parts/Rulings";
import { go } from "../state/route";
import { adopt } from "../state/rules";
import { t } from "../words";
import { InAnotherApp } from "./Messages";

/** Rules that came in a link. They are shown first, and kept only if that is asked for. */
export function SentRules({ code }: { code: string }) {
  const { value: family, problems } = useAnswer("open_link", { code });
  const sheet = useAnswer(
    "sheet",
    family ? { rules: family.rules, players: family.sizes.at(-1) ?? 0 } : null,
  );
  const close = () => go("rules");
  return (
    <Dialog title={t("app.sent")} close={close}>
      <InAnotherApp />
      {family ? (
        <>
          <h3 class="large">{family.title}</h3>
          {sheet.value?.tradition && <p>{t("app.sent.from", { name: sheet.value.tradition })}</p>}
          <Rulings rulings={sheet.value?.own ?? []} />
          <p class="faint">{t("app.sent.beside")}</p>
          <div class="buttons stuck">
            <Button onClick={close}>{t("app.sent.no")}</Button>
            <Button
              main
              onClick={() => {
                adopt(family);
                close();
              }}
            >
              {t("app.sent.keep")}
            </Button>
          </div>
        </>
      ) : (
        <Pending problems={problems} />
      )}
    </Dialog>
  );
}
