// One zip of ordinary files: the families' rules, the book and the evening in hand.
import { signal } from "@preact/signals";
import { strToU8, zipSync } from "fflate";
import type { Opened, Problem, Summary } from "../engine/bridge";
import { call } from "../engine/python";
import { t } from "../words";
import { book, type Page, pageOf, recordOf, sameResult } from "./book";
import { begin, evening, ownPage } from "./evening";
import { adopt, choice, families, rulebooks } from "./rules";

const IN_HAND = "evening.yaml";

/** How the opening of a backup goes, or went. */
export const restoring = signal<{ told: string; read?: number; files?: number } | null>(null);

/** A name that any system takes for a file. */
export const fileName = (title: string) =>
  [...title.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 50).join("");

/** If Python cannot add the round in hand, the stored record is still worth having. */
export async function eveningText() {
  const { record, tally } = evening.newest();
  return tally ? ((await call("evening_file", { record, tally })).value ?? record) : record;
}

export async function zipped() {
  const files = [
    ...families.newest().map((each, at) => [`rules/${at + 1}-${fileName(each.title)}`, each.rules]),
    ...book.newest().map((page, at) => [`book/${page.date ?? "x"}-${at + 1}`, recordOf(page)]),
  ].map(([name, text = ""]) => [`${name}.yaml`, strToU8(text)]);
  const isBooked = book.value.some(({ key }) => key === ownPage());
  if (evening.value.record && !isBooked) files.push([IN_HAND, strToU8(await eveningText())]);
  return zipSync(Object.fromEntries(files));
}

export const knownRules = () => rulebooks.value.map(({ rules }) => rules);

type Read = Opened & { name: string; text: string };
export type Refusal = { name: string; problems: Problem[] };

/** Add what is missing. Nothing is stored until every file has been read. */
export async function restore(files: { name: string; text: string }[]): Promise<Refusal | null> {
  const had = new Set(book.newest().map(recordOf));
  const read: Read[] = [];
  for (const [at, { name, text }] of files.entries()) {
    if (had.has(text)) continue;
    restoring.value = { told: t("app.backup.reading"), read: at, files: files.length };
    const { value, problems = [] } = await call("open_file", { text, known: knownRules() });
    if (!value) {
      restoring.value = null;
      return { name, problems };
    }
    read.push({ ...value, name, text });
  }
  const rules = addRules(read);
  const { added, differing } = await addEvenings(read);
  const told = [
    rules + added === 0 && t("app.backup.nothing-new"),
    added > 0 && t("app.backup.evenings", { n: added }),
    rules > 0 && t("app.backup.rules", { n: rules }),
    differing > 0 && t("app.backup.differing", { n: differing }),
  ];
  restoring.value = { told: told.filter(Boolean).join(" ") };
  return null;
}

function addRules(read: Read[]) {
  const [before, chosen] = [families.newest().length, choice.newest()];
  for (const { kind, family } of read) if (kind === "rules") adopt(family);
  if (before > 0) choice.set(chosen);
  return families.value.length - before;
}

/** Our save of the same evening, if the other would add nothing to it, or count its win twice. */
function covering(ours: Summary[], other: Summary) {
  return ours.find(
    ({ evening, is_over, rounds }) =>
      evening === other.evening && (is_over || (!other.is_over && rounds >= other.rounds)),
  );
}

async function addEvenings(read: Read[]) {
  const { record, tally } = evening.newest();
  const held = record ? (await call("book_entry", { record, tally, date: null })).value : undefined;
  const ours: Summary[] = [...book.newest(), ...(held ? [held.summary] : [])];
  const pages: Page[] = [];
  let [inHand, differing]: [Read | undefined, number] = [undefined, 0];
  for (const file of read) {
    const { summary, text, name } = file;
    if (!summary) continue;
    const same = covering(ours, summary);
    if (same) {
      differing += Number(summary.is_over && !sameResult(same, summary));
      continue;
    }
    ours.push(summary);
    if (name.endsWith(IN_HAND) && !record && !inHand && !summary.is_over) inHand = file;
    else pages.push(pageOf({ summary, record: text }));
  }
  book.update((all) => [...all, ...pages]);
  if (inHand) {
    if (knownRules().includes(inHand.family.rules)) adopt(inHand.family);
    await begin(inHand.record, inHand.tally);
  }
  return { added: pages.length + Number(Boolean(inHand)), differing };
}
