// Saving and opening the files that the command reads and writes.
import type { Opened, Problem } from "../engine/bridge";
import { failure } from "../engine/calls";
import { call } from "../engine/python";
import { t } from "../words";
import { eveningText, fileName, knownRules, restore, zipped } from "./backup";
import { base64, bytesOf, keep, openBook, today } from "./book";
import { begin, evening } from "./evening";
import { match } from "./match";
import { confirm, trouble } from "./messages";
import { go } from "./route";
import { adopt, families, type Rulebook, seat } from "./rules";

const MOST_BYTES = 20e6;
const ZIP = "PK\x03\x04";
const onPhone = matchMedia("(pointer: coarse), (max-width: 40rem)"); // a desk's sheet cannot save

/** Through the phone's share sheet, or as a download. Safari shares only soon after a tap. */
export async function send(file: File) {
  if (onPhone.matches && navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((error: Error) => error);
    if (!refusal || refusal.name === "AbortError") return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const sendYaml = (name: string, text: string) =>
  send(new File([text], `${name}.yaml`, { type: "application/yaml" }));

// If Python cannot word the file afresh, the stored text is still worth having.
export async function saveRules({ rules, title }: Rulebook) {
  await sendYaml(fileName(title), (await call("rules_file", { rules })).value ?? rules);
}

export const saveEvening = async () =>
  sendYaml(`${t("app.file.evening")}-${today()}`, await eveningText());

export const saveMatch = () =>
  sendYaml(`${t("app.file.match")}-${today()}`, match.newest()?.record ?? "");

export function backup() {
  const name = `${t("app.file.backup")}-${today()}.zip`;
  const save = async () => send(new File([await zipped()], name, { type: "application/zip" }));
  const faulty = families.newest().find((family) => family.faulty);
  if (!faulty) return save();
  return confirm(t("app.backup.older", { name: faulty.title }), t("app.backup"), save);
}

function textOf(bytes: Uint8Array): string | null {
  try {
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function refuse(file: string, problems: Problem[] = []) {
  trouble.value = [...failure(t("app.file.unreadable", { file })), ...problems.slice(0, 5)];
}

export async function openFile(file: File) {
  if (file.size > MOST_BYTES) return refuse(file.name, failure(t("app.file.too-large")));
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
  if (!bytes) return refuse(file.name);
  const isZip = /\.zip$/i.test(file.name) || String.fromCharCode(...bytes.slice(0, 4)) === ZIP;
  if (isZip) return openBackup(file.name, bytes);
  const text = textOf(bytes);
  if (text === null) return refuse(file.name);
  const { value, problems } = await call("open_file", { text, known: knownRules() });
  return value ? take(value) : refuse(file.name, problems);
}

async function openBackup(zip: string, bytes: Uint8Array) {
  const { value, problems = [] } = await call("unpack", { data: base64(bytes) });
  if (!value) {
    trouble.value = problems;
    return;
  }
  const files = value.map(({ name, data }) => ({ name, text: textOf(bytesOf(data)) ?? "" }));
  openBook();
  const refusal = await restore(files);
  if (refusal) refuse(`${zip}/${refusal.name}`, refusal.problems);
  else openBook();
}

function take({ kind, family, players, record, tally, summary }: Opened) {
  if (kind === "rules") {
    adopt(family);
    return go("rules");
  }
  const scored = kind === "evening";
  if (scored && summary?.is_over) return openBook(keep({ summary, record }).key);
  const act = async () => {
    adopt(family);
    seat(players);
    if (scored) await begin(record, tally);
    else match.set({ record });
    go(scored ? "score" : "play");
  };
  if (scored ? !evening.value.record : !match.value) return act();
  return confirm(t(`app.file.replace.${kind}`), t("app.file.open"), act);
}
