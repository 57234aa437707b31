// Saving and opening the files that the command reads and writes.
import { failure } from "../engine/calls";
import { call } from "../engine/python";
import { t } from "../words";
import { begin, evening } from "./evening";
import { match } from "./match";
import { confirm, trouble } from "./messages";
import { go } from "./route";
import { adopt, type Rulebook, rulebooks, seat } from "./rules";

const MOST_BYTES = 20e6;

export function download(name: string, text: string, type = "application/yaml") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const dated = (name: string) => `${name}-${new Date().toLocaleDateString("sv")}.yaml`;

// If Python cannot word the file afresh, the stored text is still worth having.
export async function saveRules({ rules, title }: Rulebook) {
  download(`${title}.yaml`, (await call("rules_file", { rules })).value ?? rules);
}

export async function saveEvening() {
  const { record, tally } = evening.newest();
  const { value } = await call("evening_file", { record, tally });
  download(dated(t("app.file.evening")), value ?? record);
}

export const saveMatch = () => download(dated(t("app.file.match")), match.newest()?.record ?? "");

async function textOf(file: File): Promise<string | null> {
  if (file.size > MOST_BYTES) return null;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export async function openFile(file: File) {
  const text = await textOf(file);
  const known = rulebooks.value.map(({ rules }) => rules);
  const { value, problems = [] } = text === null ? {} : await call("open_file", { text, known });
  if (!value) {
    const unread = failure(t("app.file.unreadable", { file: file.name }));
    trouble.value = [...unread, ...problems.slice(0, 5)];
  } else if (value.kind === "rules") {
    adopt(value.family);
    go("rules");
  } else {
    const scored = value.kind === "evening";
    const act = () => {
      adopt(value.family);
      seat(value.players);
      if (scored) begin(value.record);
      else match.set({ record: value.record });
      go(scored ? "score" : "play");
    };
    if (scored ? !evening.value.record : !match.value) act();
    else confirm(t(`app.file.replace.${value.kind}`), t("app.file.open"), act);
  }
}
