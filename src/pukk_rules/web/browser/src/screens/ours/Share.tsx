import { useState } from "preact/hooks";
import { encode } from "uqr";
import { useAnswer } from "../../engine/answers";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { Pending } from "../../parts/Problems";
import { linkTo } from "../../state/route";
import type { Rulebook } from "../../state/rules";
import { t } from "../../words";

const LONGEST_SCANNED = 1500;

function Code({ link }: { link: string }) {
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("app.share.code")}>
      <path d={squares.join("")} />
    </svg>
  );
}

export function Share({ book, close }: { book: Rulebook; close: () => void }) {
  const { value: code, problems } = useAnswer("link_code", { rules: book.rules });
  const [copied, setCopied] = useState(false);
  const link = linkTo(code ?? "");
  return (
    <Dialog title={book.title} close={close}>
      {code ? (
        <>
          {link.length <= LONGEST_SCANNED && <Code link={link} />}
          <p>{t(link.length <= LONGEST_SCANNED ? "app.share.how" : "app.share.too-long")}</p>
          <input
            type="text"
            readOnly
            aria-label={t("app.share.link")}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <div class="buttons">
            {"clipboard" in navigator && (
              <Button
                onClick={() =>
                  navigator.clipboard.writeText(link).then(
                    () => setCopied(true),
                    () => {},
                  )
                }
              >
                {t(copied ? "app.share.copied" : "app.share.copy")}
              </Button>
            )}
            {"share" in navigator && (
              <Button
                main
                icon="share"
                onClick={() => navigator.share({ title: book.title, url: link }).catch(() => {})}
              >
                {t("app.share.send")}
              </Button>
            )}
          </div>
        </>
      ) : (
        <Pending problems={problems} />
      )}
    </Dialog>
  );
}
