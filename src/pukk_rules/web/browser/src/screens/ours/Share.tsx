// Sending the rules as a link, and taking rules from one that is pasted.
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/answers";
import { Button, TextField } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Pending } from "../../parts/Problems";
import { ShareLink } from "../../parts/ShareLink";
import { linkTo } from "../../state/route";
import type { Rulebook } from "../../state/rules";
import { t } from "../../words";

export function Share({ book, close }: { book: Rulebook; close: () => void }) {
  const { value: code, problems } = useAnswer("link_code", { rules: book.rules });
  return (
    <Dialog title={book.title} close={close}>
      {code ? (
        <ShareLink link={linkTo(code)} title={book.title} />
      ) : (
        <Pending problems={problems} />
      )}
    </Dialog>
  );
}

/** Links do not open in a copy of the app on an iPhone's home screen. */
export function PasteLink() {
  const [link, setLink] = useState<string>();
  const close = () => setLink(undefined);
  const open = () => {
    close();
    location.replace(linkTo(link?.split("#rules=").at(-1)?.trim() ?? ""));
  };
  return (
    <>
      <Button onClick={() => setLink("")}>{t("app.paste")}</Button>
      {link !== undefined && (
        <Dialog title={t("app.paste")} close={close}>
          <TextField label={t("app.share.link")} value={link} set={setLink} />
          <Button main disabled={!link.trim()} onClick={open}>
            {t("app.file.open")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
