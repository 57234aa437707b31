import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { book } from "../state/book";
import { evening } from "../state/evening";
import { backup } from "../state/files";
import { families } from "../state/rules";
import { t } from "../words";
import { Button } from "./controls";

const persistent = signal(false);

async function look() {
  persistent.value = (await navigator.storage?.persisted?.()) ?? false;
}
look();

/** Whether the browser may clear something that matters. */
export const atRisk = computed(
  () =>
    !persistent.value &&
    (families.value.length > 0 || book.value.length > 0 || evening.value.record !== ""),
);

/** Drawn only if something is at risk. Children stand beside its button. */
export function OfferBackup({ children }: { children?: ComponentChildren }) {
  useEffect(() => void look(), []);
  if (!atRisk.value) return null;
  return (
    <section class="paper offer">
      <h2>{t("app.backup.title")}</h2>
      <p>{t("app.backup.why")}</p>
      <div class="buttons">
        <Button main icon="save" onClick={backup}>
          {t("app.backup")}
        </Button>
        {children}
      </div>
      {!matchMedia("(display-mode: standalone)").matches && (
        <p class="faint">{t("app.backup.home-screen")}</p>
      )}
    </section>
  );
}
