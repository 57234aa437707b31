// Before the game: starting a table, sitting down at one, and waiting for the others.
import { useState } from "preact/hooks";
import type { Problem, TableState } from "../../engine/bridge";
import type { Reply } from "../../engine/calls";
import { call } from "../../engine/python";
import { Button, TextField } from "../../parts/controls";
import { Problems } from "../../parts/Problems";
import { TableSize } from "../../shell/Picker";
import { site } from "../../site";
import { goToTable, onlyWatching, tableId } from "../../state/route";
import { atTable } from "../../state/rules";
import { stored } from "../../state/stored";
import { t } from "../../words";
import { act, ask, keepToken, request } from "./line";
import { Invitation, Leave, Offers, People } from "./People";

const ownName = stored("name", "");

function NameForm(props: { button: string; send: (name: string) => Promise<Reply<unknown>> }) {
  const [problems, setProblems] = useState<Problem[]>();
  const [busy, setBusy] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblems((await props.send(ownName.value)).problems);
    setBusy(false);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <TextField label={t("app.table.name")} value={ownName.value} set={ownName.set} />
      <Problems problems={problems} />
      <button type="submit" class="button main" disabled={!ownName.value.trim()} aria-busy={busy}>
        {props.button}
      </button>
    </form>
  );
}

export function StartTable() {
  const start = async (name: string) => {
    const { rules, players } = atTable.value;
    const isShipped = site.offers.some(({ id }) => id === rules);
    const code: Reply<string> = isShipped ? { value: rules } : await call("link_code", { rules });
    if (!code.value) return code;
    const body = { rules: code.value, players, name };
    const reply = await request<{ table: string; token: string }>("", body);
    if (reply.value) {
      keepToken(reply.value.table, reply.value.token);
      goToTable(reply.value.table);
    }
    return reply;
  };
  return (
    <section class="paper">
      <h2>{t("app.table.title")}</h2>
      <p class="faint">{t("app.table.intro")}</p>
      <TableSize />
      <NameForm button={t("app.table.start")} send={start} />
    </section>
  );
}

export function Lobby({ state }: { state: TableState }) {
  const { you, seats, players } = state;
  const free = players - seats.length;
  const sit = async (name: string) => {
    const id = tableId.value ?? "";
    const reply = await ask<{ token: string }>("seats", { name });
    if (reply.value) keepToken(id, reply.value.token);
    return reply;
  };
  const invitation = (
    <section class="paper">
      <h2>{t("app.table.invite")}</h2>
      <Invitation state={state} />
    </section>
  );
  const invitesFirst = you?.name === seats[0]?.name && free > 0;
  return (
    <div class="column alone">
      {invitesFirst && invitation}
      <section class="paper">
        <h2>{t("app.table.seats", { taken: seats.length, players })}</h2>
        {!you && free > 0 && !onlyWatching.value && (
          <NameForm button={t("app.table.sit")} send={sit} />
        )}
        {!you && <p class="faint">{t("app.table.watch")}</p>}
        {you && !you.leads && (
          <p role="status">{t("app.table.wait", { name: seats[0]?.name ?? "" })}</p>
        )}
        <People state={state} />
        {you?.leads && free > 0 && <p class="faint">{t("app.table.free")}</p>}
        <Offers state={state} />
        <Leave state={state} />
      </section>
      {!invitesFirst && invitation}
      {you?.leads && (
        <div class="next">
          <Button main onClick={() => act("next")}>
            {t("app.play.start")} ({seats.length}/{players})
          </Button>
        </div>
      )}
    </div>
  );
}
