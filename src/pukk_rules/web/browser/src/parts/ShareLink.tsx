import { useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../words";
import { Button } from "./controls";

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

/** A link as a code to scan, as text, and with whatever ways to send it the browser has. */
export function ShareLink({ link, title }: { link: string; title: string }) {
  const [copied, setCopied] = useState(false);
  const fits = link.length <= LONGEST_SCANNED;
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => {},
    );
  return (
    <>
      {fits && <Code link={link} />}
      <p>{t(fits ? "app.share.how" : "app.share.too-long")}</p>
      <input
        type="text"
        readOnly
        aria-label={t("app.share.link")}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        {"clipboard" in navigator && (
          <Button onClick={copy}>{t(copied ? "app.share.copied" : "app.share.copy")}</Button>
        )}
        {"share" in navigator && (
          <Button
            main
            icon="share"
            onClick={() => navigator.share({ title, url: link }).catch(() => {})}
          >
            {t("app.share.send")}
          </Button>
        )}
      </div>
    </>
  );
}
