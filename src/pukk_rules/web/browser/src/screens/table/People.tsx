// Who is at the table, and what each may do about their own seat or an absent friend's.
import type { Sitter, TableState } from "../../engine/bridge";
import { Button, Check } from "../../parts/controls";
import { ShareLink } from "../../parts/ShareLink";
import { home } from "../../site";
import { confirm } from "../../state/messages";
import { goToTable, tableId } from "../../state/route";
import { t } from "../../words";
import { act } from "./line";

interface Props {
  state: TableState;
}

export const letBotPlay = (name: string, plays: boolean) => act("bot", { name, plays });

export function People({ state: { seats, you, scene, over } }: Props) {
  const remarks = ({ name, person, bot, away }: Sitter) =>
    [
      name === you?.name && t("app.table.you"),
      away && t("app.table.away"),
      bot && t(person ? "app.table.stand-in" : "app.table.bot"),
    ].filter(Boolean);
  return (
    <ul class="people">
      {seats.map((seat) => (
        <li key={seat.name} class="row">
          <span>
            <b>{seat.name}</b> <small class="faint">{remarks(seat).join(", ")}</small>
          </span>
          {you?.leads && seat.away && !scene && (
            <Button onClick={() => act("leave", { name: seat.name })}>
              {t("app.table.unseat")}
            </Button>
          )}
          {you?.leads && seat.away && scene && !seat.bot && !over && (
            <Button onClick={() => letBotPlay(seat.name, true)}>{t("app.table.let-bot")}</Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Invitation({ state }: Props) {
  const onTheServer = ["127.0.0.1", "localhost"].includes(home.hostname);
  const address = (onTheServer && state.address) || home.href;
  return (
    <>
      <ShareLink link={`${address}#table=${tableId.value}`} title={state.title} />
      {state.you && (
        <a href={`#watch=${tableId.value}`} target="_blank" rel="noopener">
          {t("app.table.television")}
        </a>
      )}
    </>
  );
}

export function Offers({ state: { game, you, over } }: Props) {
  return game !== "pukk" || !you || over ? null : (
    <div>
      <Check on={you.in_person} set={(in_person) => act("offers", { in_person })}>
        {t("app.table.in-person")}
      </Check>
      <p class="faint">{t("app.table.in-person.means")}</p>
    </div>
  );
}

export function Leave({ state: { you, scene, over } }: Props) {
  const leave = async () => {
    if (you && !over) await (scene ? letBotPlay(you.name, true) : act("leave", { name: you.name }));
    goToTable(null);
  };
  const ask = () => confirm(t("app.table.leave.sure"), t("app.table.leave"), leave);
  return <Button onClick={you && scene && !over ? ask : leave}>{t("app.table.leave")}</Button>;
}
